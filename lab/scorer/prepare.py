"""Export the scorer's training and development graphs to lab/work."""

import codecs
import random
import re

from lab import data
from lab.data import Row
from lab.scorer import marked

# Sets whose reference is the abstract or lead that the real page opens with.
HAS_OWN_SUMMARY = {"wiki", "science", "tech"}
FURNITURE = marked.furniture(held_out=False)
MARKED_VARIANTS = 16


def vary(row: Row, genre: str, rng: random.Random) -> Row:
    """Give a row one of the forms in which people hand over such a text."""
    title, text = row["documents"][0]["title"], row["documents"][0]["text"]
    references = row["references"]
    if rng.random() < 0.3:
        title = ""
    if genre in HAS_OWN_SUMMARY and rng.random() < 0.1:
        text = ("## Abstract\n\n" if genre != "wiki" else "") + references[0] + "\n\n" + text
    if rng.random() < 0.05:
        text = re.sub(r"^## .*\n", "", text, flags=re.MULTILINE)
    if rng.random() < 0.02:
        # A cipher stands in for a language whose words the lexicon lacks.
        title, text, *references = (codecs.encode(s, "rot13") for s in (title, text, *references))
    elif rng.random() < 0.12:
        furnished = marked.unmark(marked.furnish(text.replace("{+", "{ +").replace("{-", "{ -"), FURNITURE, rng))
        return {
            "documents": [furnished["documents"][0] | {"title": title}],
            "references": references,
            "unfit": furnished["unfit"],
        }
    return {"documents": [{"title": title, "text": text}], "references": references}


def marked_rows(rng: random.Random) -> list[Row]:
    texts = [marked.vary(text, rng) for texts in marked.documents(held_out=False).values() for text in texts * MARKED_VARIANTS]
    return [marked.unmark(marked.furnish(text, FURNITURE, rng) if rng.random() < 0.25 else text) for text in texts]


def main() -> None:
    parser = data.parser(__doc__)
    parser.add_argument("--lexicon", action="store_true", help="first rebuild the lexicon, which outdates all weights")
    args = parser.parse_args()
    folder = args.data / "summaries"
    train = {path.name.split("-")[0]: data.read_rows(path) for path in sorted(folder.glob("*-train.jsonl.gz"))}
    if args.lexicon:
        every_row = (row for rows in train.values() for row in rows)
        (data.MODELS / "lexicon.txt").write_bytes(data.export("lexicon", every_row))
    data.WORK.mkdir(exist_ok=True)
    rng = random.Random(0)
    (data.WORK / "marked-train.graphs").write_bytes(data.export("graphs", marked_rows(rng)))
    for genre, rows in train.items():
        (data.WORK / f"{genre}-train.graphs").write_bytes(data.export("graphs", (vary(row, genre, rng) for row in rows)))
        if (dev := folder / f"{genre}-dev.jsonl.gz").exists():
            (data.WORK / f"{genre}-dev.graphs").write_bytes(data.export("graphs", data.read_rows(dev)))
        print(genre, len(rows), flush=True)


if __name__ == "__main__":
    main()
