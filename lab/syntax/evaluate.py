"""Print the shipped parser's accuracy on the treebank, and its token F1 on Google's compressions."""

import numpy as np

from lab import data
from lab.data import Record
from lab.syntax import labels
from lab.syntax.prepare import HELD_OUT, export, from_treebank, with_keeps


def parse(texts: list[str], golds: list[Record], name: str) -> tuple[np.ndarray, np.ndarray]:
    """One of the parser's outputs and its labels, for the words that have one. A sentence too long to parse scores -1."""
    trees = data.records(data.export("trees", ({"text": text} for text in texts)))
    got = np.concatenate([t[name] if len(t[name]) else np.full(len(g[name]), -1) for t, g in zip(trees, golds, strict=True)])
    want = np.concatenate([g[name] for g in golds])
    return got[want != labels.NONE], want[want != labels.NONE]


def main() -> None:
    args = data.parser(__doc__, split=True).parse_args()
    path = args.data / "syntax" / f"ud-ewt-{args.split}.conllu.gz"
    texts, golds = [text for text, _ in labels.treebank(path)], from_treebank(path)
    heads, relations = (np.equal(*parse(texts, golds, name)) for name in ("head", "relation"))
    print(f"Treebank: {heads.mean():.1%} of heads, {(heads & relations).mean():.1%} with their relations")

    rows = data.read_rows(args.data / "compression" / f"google-{'test' if args.split == 'test' else 'train'}.jsonl.gz")[:HELD_OUT]
    texts = [row["text"] for row in rows]
    chances, wanted = parse(texts, with_keeps(rows, export(texts)), "keep")
    kept = chances > 0.5
    print(f"Compressions: token F1 {2 * (kept & (wanted == 1)).sum() / (kept.sum() + wanted.sum()):.3f}")


if __name__ == "__main__":
    main()
