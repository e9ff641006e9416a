"""The parser's network. core/internal/syntax is its twin, and a parity test ties them."""

from typing import NamedTuple

import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor, nn

from lab.data import Record
from lab.ops import DISTANCE_GAIN, DISTANCES, Attention, Edges, WordLayer, distances, next_mask, norm
from lab.syntax.labels import CLASSES, NONE, RELATIONS

# These mirror core/internal/syntax.
WIDTH, EMBEDDING, LAYERS, HEADS, ARC_WIDTH = 128, 32, 3, 2, 64
GRAMS, GRAM_ROWS, FEATURES, FEATURE_ROWS = 4, 1 << 12, 4, 64
RARE_ROW = 26  # of the second feature
# How often each piece of a rare word's spelling is swapped for noise. The first is its last two bytes.
SCRAMBLED = np.array([0.1, 0.5, 0.25, 0.5])
# Tables are stored small and scaled up on use, which lets them learn faster.
GAINS = {"word_embedding": 4, "gram_embedding": 2, "features": 4}


class Batch:
    """Sentences of one length, so that nothing is padded."""

    def __init__(self, records: list[Record], vocabulary: int, rng: np.random.Generator | None = None) -> None:
        """With rng, some words are withheld, so that spelling and context must do the work."""
        whole = {name: np.stack([r[name] for r in records]) for name in records[0]}
        self.shape, word = whole["word"].shape, whole["word"].reshape(-1, 1)
        grams, self.noise = whole["grams"].reshape(-1, GRAMS), torch.ones(3, 1)
        if rng:
            # Rare words are what lets a compression be learnt by heart.
            is_rare = whole["features"].reshape(-1, FEATURES)[:, 1:2] >= RARE_ROW
            word = np.where(rng.random(word.shape) < np.where(is_rare, 0.45, 0.05), 0, word)
            grams = np.where(is_rare & (rng.random(grams.shape) < SCRAMBLED), rng.integers(GRAM_ROWS, size=grams.shape), grams)
            self.noise = torch.from_numpy(rng.integers(8, size=(3, len(word), WIDTH), dtype=np.uint8) > 0) * (8 / 7)
        self.word, self.grams = Edges.lookup(word, vocabulary), Edges.lookup(grams, GRAM_ROWS)
        self.features = Edges.lookup(whole["features"].reshape(-1, FEATURES), FEATURE_ROWS)
        self.next = next_mask(np.full(self.shape[0], self.shape[1]))
        self.marks = torch.from_numpy(whole["features"][:, None, ::FEATURES] < 4) * -1e4  # which head nothing
        self.labels: dict[str, Tensor] = {
            name: torch.from_numpy(whole[name]).long() for name in ("head", "relation", "class", "keep") if name in whole
        }


class Prediction(NamedTuple):
    """Logits, each [sentences, words, ...]."""

    head: Tensor  # the root's is itself
    relation: Tensor  # to the labelled head, or else the likeliest
    word_class: Tensor
    keep: Tensor


class Parser(nn.Module):
    def __init__(self, vocabulary: int) -> None:
        super().__init__()
        self.word_embedding = nn.Parameter(torch.zeros(vocabulary, EMBEDDING))
        self.gram_embedding = nn.Parameter(torch.zeros(GRAM_ROWS, EMBEDDING))
        self.features = nn.Parameter(torch.randn(FEATURE_ROWS, WIDTH) * 0.04)
        self.lift = nn.Linear(2 * EMBEDDING, WIDTH)
        self.layers = nn.ModuleList(WordLayer(WIDTH) for _ in range(LAYERS + 2))
        self.attention = nn.ModuleList(Attention(WIDTH, HEADS) for _ in range(LAYERS))
        self.as_child, self.as_head = nn.Linear(WIDTH, 2 * ARC_WIDTH), nn.Linear(WIDTH, 2 * ARC_WIDTH)
        self.distance = nn.Parameter(torch.zeros(DISTANCES))
        self.relation, self.word_class = nn.Linear(ARC_WIDTH, len(RELATIONS)), nn.Linear(WIDTH, len(CLASSES))
        self.from_head, self.keep = nn.Linear(WIDTH, WIDTH), nn.Linear(WIDTH, 1)

    def forward(self, b: Batch, teach: bool = False) -> Prediction:
        word = b.word.sum(self.word_embedding) * GAINS["word_embedding"]
        grams = b.grams.sum(self.gram_embedding) * GAINS["gram_embedding"]
        x = self.lift(torch.cat([word, grams], 1)) + b.features.sum(self.features) * GAINS["features"]
        x = self.layers[0](x * b.noise[0], b.next)
        for attention, layer in zip(self.attention, self.layers[1:], strict=False):
            n = norm(x).unflatten(0, b.shape)
            x = layer(x + attention(n, n).flatten(0, 1), b.next)
        n = (norm(x) * b.noise[1]).unflatten(0, b.shape)
        (child, child_role), (head, head_role) = self.as_child(n).chunk(2, 2), self.as_head(n).chunk(2, 2)
        arcs = (child @ head.transpose(1, 2)).float() * 0.25 + self.distance[distances(b.shape[1])] * DISTANCE_GAIN + b.marks
        heads = b.labels["head"].clamp(min=0) if teach else arcs.argmax(2)
        relation = self.relation(F.relu(child_role + head_role.gather(1, heads[..., None].expand_as(head_role))))
        # A word is kept or dropped in the light of its head.
        x = self.layers[-1](x * b.noise[2] + self.from_head(arcs.softmax(2) @ n).flatten(0, 1), b.next)
        return Prediction(arcs, relation.float(), self.word_class(n).float(), self.keep(norm(x)).float().view(b.shape))


def loss(p: Prediction, b: Batch) -> Tensor:
    def surprise(logits: Tensor, name: str) -> Tensor:
        return F.cross_entropy(logits.flatten(0, 1), b.labels[name].flatten(), reduction="sum")

    known = b.labels["keep"] != NONE
    keep = F.binary_cross_entropy_with_logits(p.keep[known], b.labels["keep"][known].float(), reduction="sum")
    return surprise(p.head, "head") + 0.7 * surprise(p.relation, "relation") + 0.3 * surprise(p.word_class, "class") + 1.5 * keep
