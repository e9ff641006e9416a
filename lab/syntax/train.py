"""Train the parser on the sentences in lab/work. Run it again to resume."""

import argparse
import pickle
import random
from collections import defaultdict

import numpy as np
import torch
from torch import Tensor

from lab import data
from lab.data import Record
from lab.fit import fit
from lab.pretrained import word_vectors
from lab.syntax.labels import NONE
from lab.syntax.model import EMBEDDING, Batch, Parser, loss

BATCH_WORDS, MAX_WORDS = 4000, 90
REPEATS = {"treebank": 2, "cased": 1, "recased": 1, "salient": 1}


def batches(records: list[Record], rng: random.Random) -> list[list[Record]]:
    by_length = defaultdict(list)
    for record in rng.sample(records, len(records)):
        by_length[len(record["word"])].append(record)
    result = []
    for length, group in by_length.items():
        count = -(-len(group) * length // BATCH_WORDS)
        result += [group[k::count] for k in range(count) if 2 < length <= MAX_WORDS]
    return rng.sample(result, len(result))


def accuracy(net: Parser, dev: list[Batch]) -> str:
    """Of the likeliest heads, of those with their relations, and the F1 of the words kept."""
    counts = torch.zeros(5)
    for b in dev:
        p, gold = net(b), b.labels
        right, keep = p.head.argmax(2) == gold["head"], (p.keep > 0) & (gold["keep"] != NONE)
        parts = [gold["head"] != NONE, right, right & (p.relation.argmax(2) == gold["relation"]), keep & (gold["keep"] == 1)]
        counts += torch.stack([*(part.sum() for part in parts), keep.sum() + (gold["keep"] == 1).sum()])
    return f"{counts[1] / counts[0]:.3f} {counts[2] / counts[0]:.3f} {2 * counts[3] / counts[4]:.3f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--name", default="syntax", help="of the checkpoint in lab/work")
    parser.add_argument("--passes", type=int, default=8)
    parser.add_argument("--rate", type=float, default=4e-3)
    parser.add_argument("--start", help="the name of a checkpoint to start from")
    args = parser.parse_args()
    torch.set_num_threads(1)
    torch.manual_seed(0)
    sets, words, rng = pickle.loads((data.WORK / "syntax.pickle").read_bytes()), data.lexicon_words(), random.Random(0)
    net = Parser(1 + len(words))
    net.word_embedding.data[1:] = word_vectors(words, EMBEDDING) * 0.15
    if args.start:
        net.load_state_dict(torch.load(data.WORK / f"{args.start}.pt")["net"])
    records = [record for name, times in REPEATS.items() for record in sets[name] * times]
    plan = [batch for _ in range(args.passes) for batch in batches(records, rng)]
    dev = {name: [Batch(part, 1 + len(words)) for part in batches(sets[name], rng)] for name in sets if name.endswith("-dev")}

    def loss_at(step: int) -> Tensor:
        batch = Batch(plan[step], 1 + len(words), np.random.default_rng(step))
        return loss(net(batch, teach=True), batch) / BATCH_WORDS

    def report() -> str:
        return " ".join(f"{name} {accuracy(net, batches)}" for name, batches in dev.items())

    fit(net, loss_at, len(plan), args.rate, data.WORK / f"{args.name}.pt", report, muon=True)


if __name__ == "__main__":
    main()
