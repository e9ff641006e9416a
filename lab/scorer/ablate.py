"""Print the ablation table: short runs, each without one part of the graph, and other ways to select.

A part is removed by holding at zero the weights that carry its messages, so
each run is measured through the shipped Go code, unchanged."""

import shutil
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
import torch

from lab import baselines, data
from lab.data import Row
from lab.ops import REACH
from lab.quality import BUDGETS, MEASURES, Rouge, genre_rows, summarize
from lab.scorer import release, train
from lab.scorer.batch import SIMILAR
from lab.scorer.model import Scorer

MENTION_ROWS = 108  # where the features of mentions start
Remove = Callable[[Scorer], None]


def zero(*modules: torch.nn.Module) -> None:
    for module in modules:
        for parameter in module.parameters():
            parameter.data.zero_()


def close_slots(net: Scorer, slots: slice) -> None:
    for layer in [net.last, *(hop.sentence for hop in net.hops)]:
        layer.slot.data[slots] = -100


def no_family(f: int, net: Scorer) -> None:
    zero(net.from_hub[f], *(hop.from_hub[f] for hop in net.hops))


def no_entities(net: Scorer) -> None:
    no_family(1, net)
    net.word_features.data[MENTION_ROWS:] = 0


def no_next(net: Scorer) -> None:
    for layer in [*net.encode, *net.decode]:
        layer.next.data[:REACH] = layer.next.data[REACH + 1 :] = 0


def no_similar(net: Scorer) -> None:
    close_slots(net, slice(SIMILAR, None))
    zero(net.redundancy.message)


PARTS: dict[str, Remove] = {
    "The whole graph": lambda net: None,
    "No entity nodes or same-entity edges": no_entities,
    "No next edges": no_next,
    "No out edges, from sentences to words": lambda net: zero(net.from_sentence),
    "No same-stem edges": partial(no_family, 0),
    "No similar-sentence edges": no_similar,
    "No section or document nodes": lambda net: zero(*(hop.from_passage for hop in net.hops)),
    "No redundancy layer": lambda net: zero(net.redundancy.message, net.redundancy.mix),
}
SELECTIONS: dict[str, Callable[[Row, Row, int | None], str]] = {
    "Expected coverage": lambda _row, result, _words: result["summary"],
    "Top-k": baselines.top_k,
    "Top-k with trigram blocking": partial(baselines.top_k, block=True),
    "TF-IDF coverage": baselines.tf_idf_coverage,
}


def measure(folder: Path, rules: dict[str, Callable[[Row, Row, int | None], str]]) -> None:
    rouge, scores = Rouge(MEASURES[:2]), {name: list[np.ndarray]() for name in rules}
    for genre, words in BUDGETS.items():
        rows = genre_rows(folder, genre, "dev")[:1000]
        results = summarize(rows, words=words)
        for name, rule in rules.items():
            scores[name].append(rouge(rows, [rule(*pair, words) for pair in zip(rows, results, strict=True)]).mean(0))
    for name, genres in scores.items():
        print(f"| {name} | " + " | ".join(f"{m[0]:.2f} / {m[1]:.2f}" for m in (genres[0], np.mean(genres, 0))) + " |", flush=True)


def main() -> None:
    parser = data.parser(__doc__)
    parser.add_argument("--passes", type=float, default=0.12)
    args = parser.parse_args()
    torch.set_num_threads(1)
    print("| | News | Mean of seven |\n|---|--:|--:|")
    measure(args.data, SELECTIONS)
    shipped, sets = data.MODELS / "scorer.safetensors", train.load("train")
    saved = shutil.copy(shipped, data.WORK / "shipped.safetensors")
    try:
        for number, (name, remove) in enumerate(PARTS.items()):
            net = train.new_scorer()
            net.register_forward_pre_hook(lambda module, _, remove=remove: remove(module))
            train.train(net, sets, {}, args.passes, 5e-3, f"ablation-{number}")
            remove(net)
            release.write(net.state_dict())
            measure(args.data, {name: SELECTIONS["Expected coverage"]})
    finally:
        shutil.copy(saved, shipped)


if __name__ == "__main__":
    main()
