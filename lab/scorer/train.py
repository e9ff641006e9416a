"""Train the scorer on the graphs in lab/work. Run it again to resume."""

import argparse
import random
import zlib

import numpy as np
import torch
from torch import Tensor

from lab import data
from lab.data import Record
from lab.fit import fit
from lab.pretrained import word_vectors
from lab.scorer.batch import ENDING_ROWS, LEXICON_ROWS, RARITY_ROWS, WORD_FEATURES, Batch
from lab.scorer.model import EMBEDDING, Scorer, losses
from lab.scorer.reward import reward

BATCH_WORDS = 8000
WORD_DROPOUT = 0.06
REWARD_WEIGHT = 25
# Passes over a set for each pass over the rest; small genres would be drowned by news.
REPEATS = {"meeting": 2, "law": 1.3, "tldr": 0.5, "blog": 0.6, "marked": 1.5}


def load(split: str) -> dict[str, list[Record]]:
    paths = sorted(data.WORK.glob(f"*-{split}.graphs"))
    return {path.name.split("-")[0]: list(data.records(path.read_bytes())) for path in paths}


def batches(graphs: list[Record]) -> list[list[Record]]:
    result: list[list[Record]] = []
    words = BATCH_WORDS
    for graph in graphs:
        if words >= BATCH_WORDS:
            result.append([])
            words = 0
        result[-1].append(graph)
        words += len(graph["word"])
    return result


def schedule(sets: dict[str, list[Record]], passes: float, seed: int) -> list[list[Record]]:
    rng, result = random.Random(seed), []
    for done in range(int(np.ceil(passes))):
        chosen = []
        for genre, graphs in sets.items():
            count = round(len(graphs) * REPEATS.get(genre, 1) * min(1, passes - done))
            chosen += graphs * (count // len(graphs)) + rng.sample(graphs, count % len(graphs))
        rng.shuffle(chosen)
        result += batches(chosen)
    return result


def drop_words(graph: Record, rng: np.random.Generator) -> Record:
    """Withhold some words. Marked text is so scarce that it would be learnt by
    heart, so it loses most of its topic, and keeps the common words that are its cues."""
    word, features = graph["word"], graph["word_features"].reshape(-1, WORD_FEATURES).copy()
    rarity = features[:, 1].astype(int) - RARITY_ROWS
    is_marked = np.repeat(np.maximum(graph["unfit"], graph["marked"]), graph["sentence_size"]) > 0
    is_topical = is_marked & (rarity >= 4)
    features[is_topical, 1] = RARITY_ROWS + np.clip(rarity[is_topical] + rng.integers(-3, 4, is_topical.sum()), 3, 15)
    chance = np.where(is_topical, 0.5, np.where(is_marked, 0.15, WORD_DROPOUT))
    unknown = rng.integers(ENDING_ROWS, LEXICON_ROWS, len(word), dtype=word.dtype)
    word = np.where((rng.random(len(word)) < chance) & (word >= LEXICON_ROWS), unknown, word)
    label = 0.05 + 0.75 * graph["label"] if graph["marked"][0] else graph["label"]
    return graph | {"word": word, "word_features": features.ravel(), "label": label}


def new_scorer() -> Scorer:
    torch.manual_seed(0)
    words = data.lexicon_words()
    net = Scorer(LEXICON_ROWS + len(words))
    net.embedding.data[LEXICON_ROWS:] = word_vectors(words, EMBEDDING) * 0.12
    return net


def train(
    net: Scorer, sets: dict[str, list[Record]], dev_sets: dict[str, list[Record]], passes: float, rate: float, name: str
) -> None:
    # Runs of different names see different batches, so that their average gains.
    plan, vocabulary = schedule(sets, passes, zlib.crc32(name.encode())), len(net.embedding)
    dev = {genre: [Batch(part, vocabulary) for part in batches(graphs[:200])[:20]] for genre, graphs in dev_sets.items()}

    def loss_at(step: int) -> Tensor:
        rng = np.random.default_rng([len(plan), step])
        batch = Batch([drop_words(graph, rng) for graph in plan[step]], vocabulary)
        torch.manual_seed(step)
        prediction = net(batch)
        return (losses(prediction, batch).sum() - REWARD_WEIGHT * reward(prediction, batch)) / 8

    def report() -> str:
        means = {g: sum(float(losses(net(b), b).sum()) for b in bs) / sum(len(b.length) for b in bs) for g, bs in dev.items()}
        return " ".join(f"{genre} {loss:.2f}" for genre, loss in means.items())

    fit(net, loss_at, len(plan), rate, data.WORK / f"{name}.pt", report)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--name", default="scorer", help="of the checkpoint in lab/work")
    parser.add_argument("--passes", type=float, default=5)
    parser.add_argument("--rate", type=float, default=3.5e-3)
    parser.add_argument("--start", help="the name of a checkpoint to start from")
    parser.add_argument("--threads", type=int, default=1)
    args = parser.parse_args()
    torch.set_num_threads(args.threads)
    net = new_scorer()
    if args.start:
        net.load_state_dict(torch.load(data.WORK / f"{args.start}.pt")["net"])
    train(net, load("train"), load("dev"), args.passes, args.rate, args.name)


if __name__ == "__main__":
    main()
