"""The recognizer's network. core/internal/entity is its twin, and a parity test ties them."""

import numpy as np
import torch
from torch import Tensor, nn

from lab.data import Record
from lab.ops import Edges, WordLayer, next_mask, norm

# These mirror core/internal/entity.
WIDTH, EMBEDDING, LAYERS = 96, 32, 3
GRAMS, GRAM_ROWS, FEATURES, FEATURE_ROWS = 7, 1 << 15, 5, 96
TAGS, PADDED_TAGS = 13, 16
# How often each piece of a spelling is swapped for noise, as an unseen word's hashes are. The first is the whole word.
SCRAMBLED = np.array([0.4, 0.1, 0.1, 0.15, 0.15, 0.25, 0.25])
# Tables are stored small and scaled up on use, which lets them learn faster.
GAINS = {"word_embedding": 4, "gram_embedding": 2, "features": 4}


class Batch:
    def __init__(self, records: list[Record], vocabulary: int, rng: np.random.Generator | None = None) -> None:
        """With rng, some words and pieces are withheld, so that context must do the work."""
        whole = {name: np.concatenate([r[name] for r in records]) for name in records[0]}
        word, grams = whole["word"], whole["grams"].reshape(-1, GRAMS)
        self.keep, self.noise = torch.ones(len(word), 1), torch.ones(1)
        if rng:
            word = np.where(rng.random(len(word)) < 0.04, 0, word)
            grams = np.where(rng.random(grams.shape) < SCRAMBLED, rng.integers(GRAM_ROWS, size=grams.shape), grams)
            self.keep = torch.from_numpy(rng.random((len(word), 1)) > 0.25).float()
            self.noise = torch.from_numpy(rng.integers(8, size=(len(word), WIDTH), dtype=np.uint8) > 0) * (8 / 7)
        self.word, self.grams = Edges.lookup(word[:, None], vocabulary), Edges.lookup(grams, GRAM_ROWS)
        self.features = Edges.lookup(whole["features"].reshape(-1, FEATURES), FEATURE_ROWS)
        self.next = next_mask(whole["window_size"])
        self.allowed = whole.get("allowed")  # a bit for each tag that a token may have


class Recognizer(nn.Module):
    def __init__(self, vocabulary: int) -> None:
        super().__init__()
        self.word_embedding = nn.Parameter(torch.zeros(vocabulary, EMBEDDING))
        self.gram_embedding = nn.Parameter(torch.zeros(GRAM_ROWS, EMBEDDING))
        self.features = nn.Parameter(torch.randn(FEATURE_ROWS, WIDTH) * 0.05)
        self.lift = nn.Linear(2 * EMBEDDING, WIDTH)
        self.layers = nn.ModuleList(WordLayer(WIDTH) for _ in range(LAYERS))
        self.head = nn.Linear(WIDTH, PADDED_TAGS)

    def forward(self, b: Batch) -> Tensor:
        """[tokens, TAGS] log probabilities."""
        word = b.word.sum(self.word_embedding) * GAINS["word_embedding"]
        grams = b.grams.sum(self.gram_embedding) * (b.keep * GAINS["gram_embedding"])
        x = self.lift(torch.cat([word, grams], 1)) + b.features.sum(self.features) * GAINS["features"]
        x = x * b.noise
        for layer in self.layers:
            x = layer(x, b.next)
        return self.head(norm(x))[:, :TAGS].float().log_softmax(1)


def loss(chances: Tensor, b: Batch) -> Tensor:
    """The surprise that a token's tag is among those allowed."""
    allowed = (torch.from_numpy(b.allowed)[:, None] >> torch.arange(TAGS)) & 1
    return -chances.masked_fill(allowed == 0, -1e4).logsumexp(1).mean()
