"""Export the parser's labelled sentences to lab/work."""

import json
import pickle
from pathlib import Path

import numpy as np

from lab import data
from lab.data import Record, Row
from lab.syntax import labels

HELD_OUT = 1000  # the first compressions are the development set


def export(texts: list[str]) -> list[Record]:
    return list(data.records(data.export("sentences", ({"text": text} for text in texts))))


def with_tree(text: str, words: list[labels.Word], record: Record) -> Record:
    return record | labels.lay_over(text, words, record) | {"keep": np.full(len(record["word"]), labels.NONE, np.int16)}


def from_treebank(path: Path) -> list[Record]:
    sentences = list(labels.treebank(path))
    return [with_tree(*sentence, r) for sentence, r in zip(sentences, export([text for text, _ in sentences]), strict=True)]


def with_keeps(rows: list[Row], records: list[Record]) -> list[Record]:
    shorts = [row["references"][0] for row in rows]
    return [
        r | labels.kept(labels.tokens_of(row["text"], r), labels.tokens_of(short, s), labels.is_word(r))
        for row, r, short, s in zip(rows, records, shorts, export(shorts), strict=True)
    ]


def from_teacher(part: str) -> list[Record]:
    rows = [json.loads(line) for line in (data.WORK / f"parsed-{part}.jsonl").open()]
    exported = export([row["text"] for row in rows])
    records = [with_tree(row["text"], labels.from_teacher(row), r) for row, r in zip(rows, exported, strict=True)]
    return with_keeps(rows, records) if part == "compressions" else records


def main() -> None:
    folder = data.parser(__doc__).parse_args().data / "syntax"
    compressions = from_teacher("compressions")
    sets = {
        "treebank": from_treebank(folder / "ud-ewt-train.conllu.gz"),
        "treebank-dev": from_treebank(folder / "ud-ewt-dev.conllu.gz"),
        "cased": compressions[HELD_OUT:9000],
        "recased": compressions[9000:],
        "compressions-dev": compressions[:HELD_OUT],
        "salient": from_teacher("salient"),
    }
    (data.WORK / "syntax.pickle").write_bytes(pickle.dumps(sets))


if __name__ == "__main__":
    main()
