"""Write a checkpoint of the scorer to core/models."""

import torch
from torch import Tensor

from lab import data, weights
from lab.scorer.batch import Batch
from lab.scorer.model import TABLE_GAIN, Scorer
from lab.scorer.related import related_words


def write(state: dict[str, Tensor]) -> dict[str, Tensor]:
    """Returns the state as it is after rounding."""
    gains = dict.fromkeys(["embedding", "word_features", "sentence_features"], TABLE_GAIN)
    shipped = weights.write(state | {"related": related_words()}, "scorer", gains, {"embedding": 15})
    return {name: shipped[name] for name in state}


def main() -> None:
    state = write(weights.checkpoint(__doc__, "scorer"))
    net = Scorer(len(state["embedding"]))
    net.load_state_dict(state)
    row = {"documents": [{"text": text} for text in weights.samples()], "references": ["unused"]}
    p = net(Batch(list(data.records(data.export("graphs", [row]))), len(net.embedding)))
    outputs = {"labels": p.label.sigmoid(), "unfit": p.unfit.sigmoid(), "rates": torch.cat(p.rates), "length": p.log_length.exp()}
    weights.write_parity("score", outputs)


if __name__ == "__main__":
    main()
