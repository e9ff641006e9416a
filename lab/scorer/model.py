"""The network. core/internal/score is its twin, and a parity test ties them."""

from typing import NamedTuple

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from lab.ops import Edges, FeedForward, WordLayer, attend, norm, weight_of
from lab.scorer.batch import FEATURE_ROWS, SIMILAR, SLOTS, Batch

EMBEDDING, HEADS, HEAD_WIDTH, HOPS = 32, 2, 16, 2
# Tables are stored small and scaled up on use, which lets them learn faster.
TABLE_GAIN = 4


class Prediction(NamedTuple):
    label: Tensor  # [sentences, 1] logit of being in the best extract
    prelabel: Tensor  # the same, before the redundancy layer
    unfit: Tensor  # [sentences, 1] logit of misleading on its own, or of being page furniture
    rates: list[Tensor]  # [stems, 1] and [pairs, 1]: occurrences per word of summary
    log_length: Tensor  # [graphs, 1]


class SentenceLayer(nn.Module):
    """Softmax attention over each sentence's neighbours, then a feed-forward block."""

    def __init__(self, width: int) -> None:
        super().__init__()
        inner = HEADS * HEAD_WIDTH
        self.query, self.memory = nn.Linear(width, inner), nn.Linear(width, 2 * inner)
        self.slot, self.out = nn.Parameter(torch.zeros(SLOTS, HEADS)), nn.Linear(inner, width)
        self.mix = FeedForward(width)

    def forward(self, z: Tensor, b: Batch) -> Tensor:
        n = norm(z)
        key, value = b.neighbours.spread(self.memory(n)).view(-1, SLOTS, 2, HEADS, HEAD_WIDTH).unbind(2)
        query = self.query(n).view(-1, 1, HEADS, HEAD_WIDTH)
        weight = weight_of((query * key).sum(-1) * HEAD_WIDTH**-0.5 + self.slot) * b.present
        z = z + self.out(((weight[..., None] * value).sum(1) / weight.sum(1)[..., None]).flatten(1))
        return z + self.mix(norm(z))


class Pool(nn.Module):
    """Attention of parents over their children, and the message that makes."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.gate, self.out = nn.Linear(width, 1), nn.Linear(width, width)

    def forward(self, x: Tensor, edges: Edges) -> Tensor:
        return self.out(attend(x, self.gate(x), edges))


class State(NamedTuple):
    sentences: Tensor
    hubs: list[Tensor]
    passages: Tensor
    documents: Tensor


class Hop(nn.Module):
    """One hop of the abstract layer: every edge family above the words."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.to_hub = nn.ModuleList(Pool(width) for _ in range(2))
        self.from_hub = nn.ModuleList(Pool(width) for _ in range(2))
        self.to_passage, self.to_document = Pool(width), Pool(width)
        self.from_document, self.from_passage = nn.Linear(width, width), nn.Linear(width, width)
        self.sentence = SentenceLayer(width)

    def forward(self, s: State, b: Batch) -> State:
        z, n, hubs = s.sentences, norm(s.sentences), []
        for family, hub, up, down in zip(b.families, s.hubs, self.to_hub, self.from_hub, strict=True):
            hubs.append(hub + up(n, family.sentences))
            z = z + down(norm(hubs[-1]), family.hubs)
        passages = s.passages + self.to_passage(n, b.passage)
        documents = s.documents + self.to_document(norm(passages), b.document)
        passages = passages + b.document.spread(self.from_document(norm(documents)))
        z = z + b.passage.spread(self.from_passage(norm(passages)))
        return State(self.sentence(z, b), hubs, passages, documents)


class Redundancy(nn.Module):
    """Labels the sentences once, and passes the labels along the similar-sentence edges."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.prelabel, self.message, self.mix = nn.Linear(width, 1), nn.Linear(width, width), FeedForward(width)

    def forward(self, z: Tensor, b: Batch) -> tuple[Tensor, Tensor]:
        n = norm(z)
        prelabel = self.prelabel(n).float()
        messages = b.neighbours.spread(self.message(n) * prelabel.sigmoid()).view(len(z), SLOTS, -1)
        z = z + messages[:, SIMILAR:].sum(1)
        return z + self.mix(norm(z)), prelabel


class Scorer(nn.Module):
    """Two sweeps over the words, so that the runtime need keep no word's state:
    the first reads them into the graph, the second rates them in its light."""

    def __init__(self, vocabulary: int, width: int = 64, encode: int = 1, decode: int = 2) -> None:
        super().__init__()
        self.embedding = nn.Parameter(torch.randn(vocabulary, EMBEDDING) * 0.1)
        self.lift = nn.Linear(EMBEDDING, width)
        self.word_features = nn.Parameter(torch.randn(FEATURE_ROWS, width) * 0.03)
        self.sentence_features = nn.Parameter(torch.randn(FEATURE_ROWS, width) * 0.03)
        self.encode = nn.ModuleList(WordLayer(width) for _ in range(encode))
        self.gates, self.to_sentence = nn.Linear(width, 3), nn.Linear(width, width)
        self.hops = nn.ModuleList(Hop(width) for _ in range(HOPS))
        self.from_sentence = nn.Linear(width, width)
        self.from_hub = nn.ModuleList(nn.Linear(width, width) for _ in range(2))
        self.decode = nn.ModuleList(WordLayer(width) for _ in range(decode))
        self.word_head, self.reread = nn.Linear(width, 3), nn.Linear(width, width)
        self.last, self.redundancy = SentenceLayer(width), Redundancy(width)
        self.sentence_head, self.corpus_head = nn.Linear(width, 3), nn.Linear(width, 3)
        self.unfit_head = nn.Linear(width, 1)
        with torch.no_grad():
            self.unfit_head.bias[0] = -4
            self.sentence_head.bias[0] = self.redundancy.prelabel.bias[0] = -2.5
            self.corpus_head.weight *= 0.1
            self.corpus_head.bias[:] = torch.tensor([4.1, 1.3, -0.6])

    def forward(self, b: Batch) -> Prediction:
        z = b.sentence_features.sum(self.sentence_features * TABLE_GAIN)
        words = self.lift(b.word.sum(self.embedding) * TABLE_GAIN) + b.word_features.sum(self.word_features * TABLE_GAIN)

        x = words
        for layer in self.encode:
            x = layer(x, b.next)
        x = norm(x)
        gate = self.gates(x)
        z = z + self.to_sentence(attend(x, gate[:, :1], b.sentence))
        hubs = [attend(x, gate[:, 1 + f : 2 + f], family.words, family.share) for f, family in enumerate(b.families)]

        state = State(z, hubs, z.new_zeros(1, 1), z.new_zeros(1, 1))
        for hop in self.hops:
            state = hop(state, b)

        x = words + b.sentence.spread(self.from_sentence(norm(state.sentences)))
        for family, hub, message in zip(b.families, state.hubs, self.from_hub, strict=True):
            x = x + family.words.spread(message(norm(hub)))
        for layer in self.decode:
            x = layer(x, b.next)
        x = norm(x)
        word = self.word_head(x).float()
        z = state.sentences + self.reread(attend(x, word[:, :1], b.sentence))
        z, prelabel = self.redundancy(self.last(z, b), b)

        sentence = self.sentence_head(norm(z)).float()
        documents = norm(state.documents)
        corpus = self.corpus_head(attend(documents, documents[:, :1] * 0, b.corpus)).float()
        # The rates are a softmax over all occurrences, so they hold at any length
        # of input, times the share of a summary that comes from its source.
        shares, rates = weight_of(word[:, 1:] + b.sentence.spread(sentence[:, 1:])), []
        for k, (units, graph) in enumerate(zip(b.units, b.unit_graph, strict=True)):
            unit = units.sum(shares[:, k : k + 1])
            rates.append(unit * graph.spread(corpus[:, 1 + k : 2 + k].sigmoid() / (graph.sum(unit) + 1e-9)))
        return Prediction(sentence[:, :1], prelabel, self.unfit_head(norm(z)).float(), rates, corpus[:, :1])


def losses(p: Prediction, b: Batch) -> Tensor:
    """Label, stem, pair and length losses, summed over the graphs. A long
    summary has more units to get right, and counts no more for that."""
    weight = 1 / (b.length / 55).clamp(min=1)
    label = F.binary_cross_entropy_with_logits(p.label, b.label, reduction="none")
    label = label + 0.3 * F.binary_cross_entropy_with_logits(p.prelabel, b.label, reduction="none")
    label = label + F.binary_cross_entropy_with_logits(p.unfit, b.unfit, reduction="none") * b.unfit_weight
    parts = [(b.sentence_graph.sum(label) * weight).sum()]
    for rate, count, graph in zip(p.rates, b.counts, b.unit_graph, strict=True):
        mean = rate * graph.spread(b.length) + 1e-7
        parts.append((graph.sum(mean - count * mean.log()) * weight).sum())  # Poisson
    return torch.stack([*parts, 5 * F.mse_loss(p.log_length, b.length.log(), reduction="sum")])
