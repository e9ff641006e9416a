"""Write a checkpoint of the scorer to core/models."""

import torch

from lab import data, weights
from lab.scorer.batch import Batch
from lab.scorer.model import TABLE_GAIN, Scorer


def main() -> None:
    state = weights.checkpoint(__doc__, "scorer")
    gains = dict.fromkeys(["embedding", "word_features", "sentence_features"], TABLE_GAIN)
    vocabulary = len(state["embedding"])
    net = Scorer(vocabulary, 64)
    net.load_state_dict(weights.write(state, "scorer", gains, {"embedding": 15}))
    row = {"documents": [{"text": text} for text in weights.samples()], "references": ["unused"]}
    p = net(Batch(list(data.records(data.export("graphs", [row]))), vocabulary))
    weights.write_parity("score", {"labels": p.label.sigmoid(), "rates": torch.cat(p.rates), "length": p.log_length.exp()})


if __name__ == "__main__":
    main()
