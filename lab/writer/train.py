"""Train the writer on the aligned sentences in lab/work. Run it again to resume."""

import argparse
import random
from collections import Counter

import numpy as np
import torch
from torch import Tensor

from lab import data
from lab.data import Record
from lab.fit import fit
from lab.pretrained import word_vectors
from lab.writer.model import EMBEDDING, TYPE_ROWS, UNKNOWN, VOCABULARY, Batch, Writer, chances

BATCH_SIZE = 64
MAX_BYTES = 16  # of a word of the vocabulary


def load(split: str) -> list[Record]:
    return list(data.records((data.WORK / f"writer-{split}.rewrites").read_bytes()))


def words_of(record: Record) -> list[str]:
    """Names and rare words are empty."""
    return record["target"].tobytes().decode().split("\n")[:-1]


def vocabulary_of(records: list[Record]) -> list[str]:
    """The words that are most often written without being copied."""
    counts = Counter(word for r in records for word, source in zip(words_of(r), r["copies"], strict=True) if source < 0)
    usable = [word for word, _ in counts.most_common() if 0 < len(word.encode()) <= MAX_BYTES and not word[0].isdigit()]
    return ["", "", *usable][:VOCABULARY]


def with_says(records: list[Record], vocabulary: list[str]) -> list[Record]:
    places = {word: k for k, word in enumerate(vocabulary) if word}
    return [r | {"says": np.array([places.get(word, UNKNOWN) for word in words_of(r)])} for r in records]


def batches(records: list[Record], rng: random.Random) -> list[list[Record]]:
    """Sentences of like lengths go together, so that little is padded."""
    ordered = sorted(records, key=lambda r: (len(r["word"]) // 4, len(r["copies"]) + 3 * rng.random()))
    parts = [ordered[at : at + BATCH_SIZE] for at in range(0, len(ordered), BATCH_SIZE)]
    return rng.sample(parts, len(parts))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--name", default="writer", help="of the checkpoint in lab/work")
    parser.add_argument("--passes", type=int, default=5)
    args = parser.parse_args()
    torch.set_num_threads(1)
    torch.manual_seed(0)
    words, records, rng = data.lexicon_words(), load("train"), random.Random(0)
    vocabulary, rows = vocabulary_of(records), TYPE_ROWS + len(words)
    net = Writer(rows)
    net.word_embedding.data[TYPE_ROWS:] = word_vectors(words, EMBEDDING) * 0.15
    records = with_says(records, vocabulary)
    plan = [batch for _ in range(args.passes) for batch in batches(records, rng)]
    dev = [Batch(part, rows) for part in batches(with_says(load("dev"), vocabulary), rng)]

    def loss_at(step: int) -> Tensor:
        batch = Batch(plan[step], rows, np.random.default_rng(step))
        return -chances(net.train()(batch), batch).sum() / (16 * BATCH_SIZE)

    def report() -> str:
        return f"{-sum(chances(net.eval()(b), b).sum() for b in dev) / sum((b.says >= 0).sum() for b in dev):.4f} nats a word"

    fit(net, loss_at, len(plan), 2.5e-3, data.WORK / f"{args.name}.pt", report, muon=True)


if __name__ == "__main__":
    main()
