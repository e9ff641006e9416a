"""Train the recognizer on the entity corpora and the teachers' labels. Run it again to resume."""

import json
import random
from functools import lru_cache
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from lab import data
from lab.data import Record
from lab.entities import labels
from lab.entities.invent import Inventor
from lab.entities.labels import Passage
from lab.entities.model import EMBEDDING, Batch, Recognizer, loss
from lab.fit import fit
from lab.pretrained import word_vectors

# LitBank and PANORAMA stay out, to measure kinds of text that training never saw.
CORPORA = ["btc-train", "wnut17-train", "tab-train", "secfilings-train", "presidio-synth-all"]
TEMPLATE_PASSAGES = 4000  # a pass
STEPS_A_PASS = 300


def sources(folder: Path, leave_out: list[str]) -> list[Passage]:
    passages = []
    for name in CORPORA:
        if (corpus := name.rsplit("-", 1)[0]) not in leave_out:
            passages += [labels.from_corpus(row, corpus) for row in data.read_rows(folder / "entities" / f"{name}.jsonl.gz")]
    for row in map(json.loads, (data.WORK / "taught.jsonl").read_text().splitlines()):
        if row["set"] not in leave_out:
            passages += [labels.from_teachers(row)] * (2 if row["set"] == "web" else 1)  # informal text is scarce
    return passages


def allowed_tags(passage: Passage, record: Record) -> Record:
    ends = np.cumsum([len(piece.text.encode()) for piece in passage])
    piece = np.searchsorted(ends, record.pop("span")[::2], side="right")
    types, whole = np.array([p.types for p in passage])[piece], np.array([p.whole for p in passage])[piece]
    first = np.diff(piece, prepend=-1) != 0
    begins = sum(((types >> t) & 1) << (2 * t - 1) for t in range(1, 7))
    return record | {"allowed": (types & 1) | begins * (first | ~whole) | (begins << 1) * ~(first & whole)}


def main() -> None:
    parser = data.parser(__doc__)
    parser.add_argument("--name", default="entities", help="of the checkpoint in lab/work")
    parser.add_argument("--passes", type=int, default=20)
    parser.add_argument("--leave-out", nargs="*", default=[], help="corpora, or sets of taught text")
    args = parser.parse_args()
    torch.set_num_threads(1)
    torch.manual_seed(0)
    words, passages = data.lexicon_words(), sources(args.data, args.leave_out)
    net = Recognizer(1 + len(words))
    net.word_embedding.data[1:] = word_vectors(words, EMBEDDING) * 0.15

    @lru_cache(1)
    def records_of(number: int) -> list[Record]:
        """Each pass has new names, in new cases."""
        inventor = Inventor(number)
        varied = [inventor.swap(p) if inventor.rng.random() < 0.5 else p for p in passages]
        varied = [inventor.address(p) if p and inventor.rng.random() < 0.1 else p for p in varied]
        varied = [inventor.recase(p) for p in varied + [inventor.from_templates() for _ in range(TEMPLATE_PASSAGES)] if p]
        random.Random(number).shuffle(varied)
        exported = data.records(data.export("windows", ({"text": "".join(piece.text for piece in p)} for p in varied)))
        return [allowed_tags(p, record) for p, record in zip(varied, exported, strict=True)]

    recent: list[float] = []

    def loss_at(step: int) -> Tensor:
        records = records_of(step // STEPS_A_PASS)[step % STEPS_A_PASS :: STEPS_A_PASS]
        batch = Batch(records, 1 + len(words), np.random.default_rng(step))
        result = loss(net(batch), batch)
        recent.append(result.item())
        return result

    fit(
        net,
        loss_at,
        args.passes * STEPS_A_PASS,
        5e-3,
        data.WORK / f"{args.name}.pt",
        lambda: f"loss {np.mean(recent[-100:]):.4f}",
    )


if __name__ == "__main__":
    main()
