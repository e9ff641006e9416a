"""Write a checkpoint of the parser to core/models."""

from lab import weights
from lab.ops import gains_of
from lab.syntax.model import GAINS, Batch, Parser
from lab.syntax.prepare import export

# core/internal/syntax's parity test has the same.
SAMPLE = "The council, which met on Tuesday, said it wouldn't spend $4.5 million on the harbour unless fees rose by 3%."


def main() -> None:
    state = weights.checkpoint(__doc__, "syntax")
    vocabulary = len(state["word_embedding"])
    net = Parser(vocabulary)
    levels = dict.fromkeys(state, 31) | {"word_embedding": 7, "gram_embedding": 7}
    net.load_state_dict(weights.write(state, "syntax", GAINS | gains_of(state), levels))
    p = net(Batch(export([SAMPLE]), vocabulary))
    weights.write_parity(
        "syntax", {"sure": p.head.softmax(2).amax(2), "keep": p.keep.sigmoid(), "relation": p.relation.argmax(2)}
    )


if __name__ == "__main__":
    main()
