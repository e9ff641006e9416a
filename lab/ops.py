"""Operations that the networks share. Each has its twin in core/internal/nn."""

from typing import Any

import numpy as np
import torch
import torch.nn.functional as F
from numpy.typing import NDArray
from torch import Tensor, nn

Index = NDArray[Any]
REACH = 3  # next edges span this many words each way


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
