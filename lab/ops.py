"""Operations that the networks share. Each has its twin in core/internal/nn."""

from typing import Any

import numpy as np
import torch
import torch.nn.functional as F
from numpy.typing import NDArray
from torch import Tensor, nn

Index = NDArray[Any]
REACH = 3  # next edges span this many words each way
HEAD_WIDTH, DISTANCES = 32, 27
DISTANCE_GAIN = 8  # a bias that is stored small learns faster


class Edges:
    """Directed edges, kept sorted by both ends so that summing along them and
    its gradient are each one `embedding_bag`, many times faster than indexing."""

    def __init__(self, source: Index, target: Index, sources: int, targets: int) -> None:
        self.forward = self._bags(source, target, targets)
        self.backward = self._bags(target, source, sources)

    @staticmethod
    def _bags(source: Index, target: Index, targets: int) -> tuple[Tensor, Tensor]:
        narrow = target.astype(np.uint16) if targets < 1 << 16 else target  # sorts by radix
        starts = np.zeros(targets, np.int64)
        np.cumsum(np.bincount(target, minlength=targets)[:-1], out=starts[1:])
        return torch.from_numpy(source[np.argsort(narrow, kind="stable")].astype(np.int64)), torch.from_numpy(starts)

    @classmethod
    def into(cls, target: Index, targets: int) -> "Edges":
        """One edge from each node to its target, except where that is negative."""
        source = np.flatnonzero(target >= 0)
        return cls(source, target[source], len(target), targets)

    @classmethod
    def lookup(cls, rows: Index, table_size: int) -> "Edges":
        """Edges from the rows of a table to the nodes that list them, as [nodes, k]."""
        return cls(rows.ravel(), np.repeat(np.arange(len(rows)), rows.shape[1]), table_size, len(rows))

    def sum(self, x: Tensor) -> Tensor:
        """[sources, d] -> [targets, d]"""
        return _Sum.apply(x, self.forward, self.backward)

    def spread(self, x: Tensor) -> Tensor:
        """[targets, d] -> [sources, d]"""
        return _Sum.apply(x, self.backward, self.forward)


class _Sum(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, x: Tensor, there: tuple[Tensor, Tensor], back: tuple[Tensor, Tensor]) -> Tensor:
        ctx.back = back
        return F.embedding_bag(there[0], x.detach().float().contiguous(), there[1], mode="sum")

    @staticmethod
    def backward(ctx: Any, *grads: Tensor) -> tuple[Tensor, None, None]:
        return F.embedding_bag(ctx.back[0], grads[0].contiguous(), ctx.back[1], mode="sum"), None, None


def norm(x: Tensor) -> Tensor:
    return x * torch.rsqrt((x * x).mean(-1, keepdim=True) + 1e-5)


def weight_of(logit: Tensor) -> Tensor:
    """The numerator of a softmax. The clamp stands in for subtracting the
    maximum, which a sum that is streamed passage by passage cannot know."""
    return logit.float().clamp(-15, 15).exp()


def attend(x: Tensor, logit: Tensor, edges: Edges, share: Tensor | float = 1) -> Tensor:
    """Softmax attention of each target over its sources."""
    weight = weight_of(logit) * share
    return edges.sum(x * weight) / (edges.sum(weight) + 1e-9)


def next_mask(sizes: Index) -> Tensor:
    """[words, taps]: 1 where the word at that distance is in the same sentence."""
    length = np.repeat(sizes, sizes)[:, None]
    place = (np.arange(len(length)) - np.repeat(np.cumsum(sizes) - sizes, sizes))[:, None] + np.arange(-REACH, REACH + 1)
    return torch.from_numpy(((place >= 0) & (place < length)).astype(np.float32))


class FeedForward(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.up, self.down = nn.Linear(width, 2 * width), nn.Linear(2 * width, width)

    def forward(self, x: Tensor) -> Tensor:
        return self.down(F.relu(self.up(x)))


class WordLayer(nn.Module):
    """Passes messages along the next edges, then through a feed-forward block."""

    def __init__(self, width: int) -> None:
        super().__init__()
        taps = torch.randn(2 * REACH + 1, width) * 0.2
        taps[REACH] += 0.7
        self.next, self.mix = nn.Parameter(taps), FeedForward(width)

    def forward(self, x: Tensor, mask: Tensor) -> Tensor:
        padded = F.pad(norm(x), (0, 0, REACH, REACH))
        taps = (padded[k : k + x.shape[0]] * self.next[k] * mask[:, k : k + 1] for k in range(2 * REACH + 1))
        return x + self.mix(sum(taps))


def half_octave(n: Tensor) -> Tensor:
    """Puts a distance in one of 14 buckets: 0, 1, 2, 3, 4-5, 6-7, 8-11 and so on."""
    return torch.bucketize(n, torch.tensor([1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64, 96]), right=True)


def distances(n: int) -> Tensor:
    """[n, n]: which of the DISTANCES lies between each word and each other."""
    gap = torch.arange(n) - torch.arange(n)[:, None]
    return DISTANCES // 2 + gap.sign() * half_octave(gap.abs())


class Attention(nn.Module):
    """Softmax attention of each row of [batch, rows, width] over a memory, in heads of HEAD_WIDTH."""

    def __init__(self, width: int, heads: int, by_distance: bool = True) -> None:
        super().__init__()
        inner = heads * HEAD_WIDTH
        self.query, self.memory, self.out = nn.Linear(width, inner), nn.Linear(width, 2 * inner), nn.Linear(inner, width)
        self.distance = nn.Parameter(torch.zeros(heads * DISTANCES)) if by_distance else None

    def forward(self, x: Tensor, memory: Tensor, barred: Tensor | float = 0) -> Tensor:
        """barred is added to the logits, which are [batch, heads, rows, rows of memory]."""
        query = self.query(x).unflatten(2, (-1, HEAD_WIDTH)).transpose(1, 2)
        key, value = self.memory(memory).unflatten(2, (2, -1, HEAD_WIDTH)).permute(2, 0, 3, 1, 4)
        logits = (query @ key.transpose(2, 3)).float() * HEAD_WIDTH**-0.5 + barred
        if self.distance is not None:
            logits = logits + self.distance.view(-1, DISTANCES)[:, distances(x.shape[1])] * DISTANCE_GAIN
        return self.out((logits.softmax(3) @ value).transpose(1, 2).flatten(2))


def gains_of(state: dict[str, Tensor]) -> dict[str, int]:
    """The gains of a network's biases by distance, to be folded into them."""
    return {name: DISTANCE_GAIN for name in state if name.endswith("distance")}
