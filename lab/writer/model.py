"""The writer's network. core/internal/rewrite is its twin, and a parity test ties them."""

from typing import NamedTuple

import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor, nn

from lab.data import Record
from lab.ops import DISTANCES, Attention, Edges, FeedForward, WordLayer, distances, next_mask, norm

# These mirror core/internal/rewrite.
WIDTH, EMBEDDING, LAYERS, HEADS, POINTER_WIDTH = 160, 32, 2, 3, 96
FEATURES, FEATURE_ROWS, TYPE_ROWS = 8, 128, 19
VOCABULARY, END, UNKNOWN = 1024, 0, 1  # the end also stands before the first word
# Tables are stored small and scaled up on use, which lets them learn faster.
GAINS = {"word_embedding": 4, "features": 4, "vocabulary": 4, "jump.weight": 2, "jump.bias": 2}
DROPOUT = 0.1


def padded(rows: list[np.ndarray], fill: int = 0) -> np.ndarray:
    size = max(map(len, rows))
    return np.stack([np.pad(row.astype(np.int64), (0, size - len(row)), constant_values=fill) for row in rows])


class Batch:
    """Records have "copies", each word's source or -1, and "says", its place in the vocabulary."""

    def __init__(self, records: list[Record], lexicon: int, rng: np.random.Generator | None = None) -> None:
        sizes = np.array([len(r["word"]) for r in records])
        word = padded([r["word"] for r in records])
        self.shape = word.shape
        if rng:
            word = np.where((rng.random(word.shape) < 0.1) & (word >= TYPE_ROWS), 0, word)
        self.word = Edges.lookup(word.reshape(-1, 1), lexicon)
        self.features = Edges.lookup(padded([r["features"] for r in records]).reshape(-1, FEATURES), FEATURE_ROWS)
        heads = padded([r["head"] for r in records]) + np.arange(len(records))[:, None] * self.shape[1]
        self.heads = Edges.lookup(heads.reshape(-1, 1), word.size)
        self.next = next_mask(np.stack([sizes, self.shape[1] - sizes], 1).ravel())
        self.padding = torch.from_numpy(np.arange(self.shape[1]) >= sizes[:, None])[:, None] * -1e4

        self.copies = torch.from_numpy(padded([np.append(r["copies"], -1) for r in records], -1))
        self.says = torch.from_numpy(padded([np.append(r["says"], END) for r in records], -1))
        self.copied, self.said = F.pad(self.copies[:, :-1], (1, 0), value=-1), F.pad(self.says[:, :-1], (1, 0)).clamp(min=0)
        steps = torch.arange(self.copies.shape[1])
        self.last = self.copied.gather(1, ((self.copied >= 0) * steps).cummax(1).values)  # the latest source copied, or -1
        self.covered = (self.copied[..., None] == torch.arange(self.shape[1])).cumsum(1).clamp(max=1)
        self.future = (steps > steps[:, None]) * -1e4


class Step(nn.Module):
    """A layer of the decoder: attention over what it has written, then over the source."""

    def __init__(self) -> None:
        super().__init__()
        self.own, self.source, self.mix = Attention(WIDTH, HEADS), Attention(WIDTH, HEADS, by_distance=False), FeedForward(WIDTH)

    def forward(self, y: Tensor, x: Tensor, b: Batch) -> Tensor:
        n = norm(y)
        y = y + self.own(n, n, b.future)
        y = y + self.source(norm(y), x, b.padding[:, None])
        return y + self.mix(norm(y))


class Prediction(NamedTuple):
    """Log probabilities, [sentences, steps, ...], which together sum to 1."""

    copy: Tensor
    say: Tensor


class Writer(nn.Module):
    def __init__(self, lexicon: int) -> None:
        super().__init__()
        self.word_embedding = nn.Parameter(torch.randn(lexicon, EMBEDDING) * 0.1)
        self.features = nn.Parameter(torch.randn(FEATURE_ROWS, WIDTH) * 0.03)
        self.lift, self.from_head = nn.Linear(EMBEDDING, WIDTH), nn.Linear(WIDTH, WIDTH)
        self.layers = nn.ModuleList(WordLayer(WIDTH) for _ in range(LAYERS))
        self.attention = nn.ModuleList(Attention(WIDTH, HEADS) for _ in range(LAYERS))
        self.vocabulary = nn.Parameter(torch.randn(VOCABULARY, WIDTH) * 0.05)
        self.from_copy, self.from_ahead = nn.Linear(WIDTH, WIDTH), nn.Linear(WIDTH, WIDTH)
        self.steps = nn.ModuleList(Step() for _ in range(LAYERS))
        self.pointer, self.pointed = nn.Linear(WIDTH, POINTER_WIDTH), nn.Linear(WIDTH, POINTER_WIDTH)
        self.jump = nn.Linear(WIDTH, 32)  # a logit for each distance from the last copy, for a covered source, and for the switch
        self.say = nn.Linear(WIDTH, VOCABULARY)

    def forward(self, b: Batch) -> Prediction:
        x = (
            self.lift(b.word.sum(self.word_embedding) * GAINS["word_embedding"])
            + b.features.sum(self.features) * GAINS["features"]
        )
        x = F.dropout(x + self.from_head(b.heads.sum(x)), DROPOUT, self.training)
        for layer, attention in zip(self.layers, self.attention, strict=True):
            x = layer(x, b.next)
            n = norm(x).unflatten(0, b.shape)
            x = x + attention(n, n, b.padding[:, None]).flatten(0, 1)
        x = norm(x).unflatten(0, b.shape)

        def at(places: Tensor) -> Tensor:
            return x.gather(1, places[..., None].expand(-1, -1, WIDTH))

        # Each step reads the word before, where that was copied from, and what follows the last copy.
        ahead = torch.minimum(b.last + 1, (b.padding == 0).sum(2) - 1)
        y = F.embedding(b.said, self.vocabulary) * GAINS["vocabulary"] + self.from_ahead(at(ahead))
        y = F.dropout(y + self.from_copy(at(b.copied.clamp(min=0))) * (b.copied >= 0)[..., None], DROPOUT, self.training)
        for step in self.steps:
            y = step(y, x, b)
        y = norm(y)
        jump = self.jump(y).float() * GAINS["jump.weight"]
        logits = (self.pointer(y) @ self.pointed(x).transpose(1, 2)).float() * 0.125 + b.padding
        logits = logits + jump.gather(2, distances(b.shape[1] + 1)[:, 1:][b.last + 1]) + jump[..., DISTANCES, None] * b.covered
        switch = jump[..., DISTANCES + 1, None]
        return Prediction(
            logits.log_softmax(2) + F.logsigmoid(switch), self.say(y).float().log_softmax(2) + F.logsigmoid(-switch)
        )


def chances(p: Prediction, b: Batch) -> Tensor:
    """[sentences, steps]: the log probability of each word of the batch, and 0 after its end."""
    copy, say = p.copy.gather(2, b.copies.clamp(min=0)[..., None]), p.say.gather(2, b.says.clamp(min=0)[..., None])
    return torch.where(b.copies >= 0, copy[..., 0], say[..., 0]) * (b.says >= 0)
