"""Several exported graphs joined into one, with its edges ready for the network."""

import numpy as np
import torch

from lab.data import Record
from lab.ops import Edges, Index, next_mask

# These mirror core/internal/graph.
WORD_FEATURES, SENTENCE_FEATURES, FEATURE_ROWS = 9, 8, 128
ENDING_ROWS, LEXICON_ROWS = 32, 256
RARITY_ROWS = 18  # of the second word feature
SLOTS, SIMILAR = 12, 9


def owners(sizes: Index | list[int]) -> Index:
    return np.repeat(np.arange(len(sizes)), sizes)


def join(parts: list[Index], counts: list[int]) -> Index:
    """Concatenate indices into each graph's nodes, keeping -1 for none."""
    shifts = np.cumsum(counts) - counts
    return np.concatenate([np.where(part < 0, -1, part + shift) for part, shift in zip(parts, shifts, strict=True)])


def earlier(unit: Index, sentence_of: Index) -> torch.Tensor:
    """[words, 1]: how often each word's unit has occurred before in its sentence."""
    key = sentence_of * (unit.max() + 2) + unit + 1
    order, counts = np.argsort(key, kind="stable"), np.empty(len(key), np.float32)
    counts[order] = np.arange(len(key)) - np.searchsorted(key[order], key[order])
    return torch.from_numpy(counts)[:, None]


class Family:
    """The members of the same-stem or same-entity groups, and their hubs."""

    def __init__(self, members: list[Index], words: list[int], sentence_of: Index, sentences: int) -> None:
        counts = [int(m[:, 2].max(initial=-1)) + 1 for m in members]
        start, hub = join([m[:, 0] for m in members], words), join([m[:, 2] for m in members], counts)
        size, hubs = np.concatenate([m[:, 1] for m in members]), max(1, sum(counts))
        member = owners(size)
        word = start[member] + np.arange(len(member)) - (np.cumsum(size) - size)[member]
        self.words = Edges(word, hub[member], sum(words), hubs)
        self.sentences = Edges(sentence_of[start], hub, sentences, hubs)
        self.hubs = Edges(hub, sentence_of[start], hubs, sentences)
        # A mention's words share one vote in its hub.
        self.share = torch.ones(sum(words), 1)
        self.share[word, 0] = torch.from_numpy(1 / size[member]).float()


class Batch:
    def __init__(self, graphs: list[Record], vocabulary: int) -> None:
        def whole(name: str) -> Index:
            return np.concatenate([g[name] for g in graphs])

        def each(name: str) -> list[int]:
            return [len(g[name]) for g in graphs]

        def tree(sizes: Index | list[int]) -> Edges:
            return Edges.into(owners(sizes), len(sizes))

        sentence_of, sentences = owners(whole("sentence_size")), sum(each("label"))
        self.word = Edges.lookup(whole("word")[:, None], vocabulary)
        self.word_features = Edges.lookup(whole("word_features").reshape(-1, WORD_FEATURES), FEATURE_ROWS)
        self.sentence_features = Edges.lookup(whole("sentence_features").reshape(-1, SENTENCE_FEATURES), FEATURE_ROWS)
        self.next = next_mask(whole("sentence_size"))
        self.sentence, self.passage = tree(whole("sentence_size")), tree(whole("passage_size"))
        self.document, self.corpus = tree(whole("document_size")), tree(each("document_size"))
        self.families = [
            Family([g[name].reshape(-1, 3) for g in graphs], each("word"), sentence_of, sentences)
            for name in ("stem_members", "entity_members")
        ]
        neighbours = join([g["neighbours"] for g in graphs], each("label"))
        self.neighbours = Edges.into(neighbours, sentences)
        self.present = torch.from_numpy(neighbours >= 0).view(-1, SLOTS, 1).float()

        # Per kind of unit (stems, then pairs): the words that are occurrences of each.
        kinds = [(join([g[k] for g in graphs], each(f"{k}_count")), f"{k}_count") for k in ("stem", "pair")]
        self.units = [Edges.into(unit, sum(each(name))) for unit, name in kinds]
        self.earlier = [earlier(unit, sentence_of) for unit, _ in kinds]
        self.unit_graph = [tree(each(name)) for _, name in kinds]
        self.counts = [torch.from_numpy(whole(name))[:, None] for _, name in kinds]
        self.sentence_graph = tree(each("label"))
        self.label = torch.from_numpy(whole("label"))[:, None]
        self.length = torch.from_numpy(whole("length"))[:, None]
        marked = torch.from_numpy(whole("marked")).float()[:, None]
        self.unfit = torch.from_numpy(whole("unfit"))[:, None]
        # Corpora hold captions and rumours that nobody has marked, so an unmarked sentence there says little.
        self.unfit_weight = torch.maximum(self.unfit, self.sentence_graph.spread(marked)).clamp(min=0.5)
