"""Write a checkpoint of the writer to core/models."""

import numpy as np
import torch

from lab import data, weights
from lab.ops import gains_of
from lab.writer.model import GAINS, Batch, Writer, chances
from lab.writer.train import MAX_BYTES, load, vocabulary_of, with_says


def main() -> None:
    state, vocabulary = weights.checkpoint(__doc__, "writer"), vocabulary_of(load("train"))
    words = torch.from_numpy(np.array([word.encode() for word in vocabulary], f"S{MAX_BYTES}").view(np.uint16))
    levels = dict.fromkeys(state, 15) | {"word_embedding": 3, "vocabulary": 7, "say.weight": 7, "jump.weight": 127}
    shipped = weights.write(state | {"words": words}, "writer", GAINS | gains_of(state), levels)
    net = Writer(len(state["word_embedding"])).eval()
    net.load_state_dict({name: shipped[name] for name in state})
    # The sample's input is recorded too, so that the other networks can change without this one.
    row = {"documents": [{"text": weights.samples()[0]}], "references": [weights.samples()[0].split("\n\n")[1]]}
    record = with_says(list(data.records(data.export("rewrites", [row]))), vocabulary)[0]
    record["copies"] = np.where(np.arange(len(record["copies"])) % 5 == 3, -1, record["copies"])
    batch = Batch([record], len(net.word_embedding))
    inputs = {name: torch.from_numpy(record[name].astype(np.int64)) for name in ("word", "head", "features", "copies", "says")}
    weights.write_parity("rewrite", inputs | {"surprise": -chances(net(batch), batch)})


if __name__ == "__main__":
    main()
