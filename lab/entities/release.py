"""Write a checkpoint of the recognizer to core/models."""

from lab import data, weights
from lab.entities.model import GAINS, Batch, Recognizer


def main() -> None:
    state = weights.checkpoint(__doc__, "entities")
    vocabulary = len(state["word_embedding"])
    net = Recognizer(vocabulary)
    net.load_state_dict(weights.write(state, "entities", GAINS, {"word_embedding": 11, "gram_embedding": 5}))
    batch = Batch(list(data.records(data.export("windows", [{"text": weights.samples()[0]}]))), vocabulary)
    weights.write_parity("entity", {"outside": net(batch)[:, 0].exp()})


if __name__ == "__main__":
    main()
