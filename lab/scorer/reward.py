"""The ROUGE reward of the selection's next choice, to mix with the supervised loss (Paulus et al. 2018)."""

import torch
from torch import Tensor

from lab.scorer.batch import Batch
from lab.scorer.model import Prediction

SAMPLES = 3
OVERHEAD = 12  # as in core/internal/pick
TEMPERATURE = 0.025


def reward(p: Prediction, b: Batch) -> Tensor:
    """Draw a few half-made summaries of each graph. The next sentence is a softmax over
    expected matches per word, and earns its true matches per word. Summed over the graphs."""
    chosen = (torch.rand(len(p.label), SAMPLES) < p.label.detach().sigmoid() * torch.linspace(0, 1.5, SAMPLES)).float()
    expected = true = torch.zeros(())
    for rate, count, units, graph, earlier in zip(p.rates, b.counts, b.units, b.unit_graph, b.earlier, strict=True):
        held = units.spread(units.sum(b.sentence.spread(chosen))) + earlier
        mean = units.spread(rate * graph.spread(b.length)) + 1e-7
        expected = expected + b.sentence.sum(torch.special.gammainc(held + 1, mean))
        true = true + b.sentence.sum((units.spread(count) - held).clamp(0, 1))
    size = b.sentence.sum(b.units[0].spread(torch.ones_like(b.counts[0])))
    is_open = (1 - chosen) * (size >= 6) * (p.label.detach() > -6)
    weight = ((expected / (size + OVERHEAD) - 0.3) / TEMPERATURE).clamp(max=40).exp() * is_open
    return (b.sentence_graph.sum(weight * true / (size + OVERHEAD)) / (b.sentence_graph.sum(weight) + 1e-12)).mean(1).sum()
