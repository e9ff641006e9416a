"""Parse the compression corpus, and salient sentences of every genre, with spaCy's en_core_web_lg."""

import json
import random
import re
from collections import Counter
from collections.abc import Callable
from pathlib import Path

import spacy

from lab import data, quality
from lab.data import Row

# Documents of each genre, and sentences of each document.
SAMPLES = {
    "news": (8000, 6),
    "wiki": (1000, 12),
    "science": (500, 14),
    "tech": (700, 10),
    "law": (600, 7),
    "meeting": (100, 40),
    "blog": (500, 8),
    "story": (40, 80),
}
WORD = re.compile(r"[A-Za-z]+|00")


def salient(folder: Path) -> list[Row]:
    """Sentences like those that the parser will be run on."""
    texts = []
    for genre, (documents, sentences) in SAMPLES.items():
        rows = quality.genre_rows(folder, genre, "train")
        rows.sort(key=lambda row: row["id"].startswith("see-"))  # the others have their own capitals
        results = quality.summarize(rows[:documents], sentences=sentences)
        texts += [point["text"] for result in results for point in result["points"]]
    return [{"text": text} for text in texts if len(text) < 600]


def recaser(folder: Path) -> Callable[[Row], Row]:
    """Gives a row of the lower-cased corpus likely capitals, and words and numbers for its UNK and 00."""
    originals = [row for row in quality.genre_rows(folder, "news", "train") if not row["id"].startswith("see-")]
    counts = Counter(word for row in originals for word in re.findall(r"(?<=[a-z,] )[A-Za-z]+", row["documents"][0]["text"]))
    usual = {word.lower(): word for word, _ in reversed(counts.most_common())}
    rare, rng = [word for word, count in counts.items() if count == 1 and word.istitle()], random.Random(0)

    def recase(row: Row) -> Row:
        own = {"UNK": rng.choice(rare), "00": str(rng.choice([rng.randint(2, 99), rng.randint(1950, 2030)]))}

        def apply(text: str) -> str:
            text = WORD.sub(lambda m: own.get(m[0]) or (m[0] if m[0] in "stdm" else usual.get(m[0], m[0].title())), text)
            return text[:1].upper() + text[1:]

        return {"text": apply(row["text"]), "references": [apply(row["references"][0])]}

    return recase


def compressions(folder: Path) -> list[Row]:
    cased, lower = (data.read_rows(folder / "compression" / f"google-{name}.jsonl.gz") for name in ("train", "lowercased-train"))
    return cased + list(map(recaser(folder), lower))


def main() -> None:
    parser = data.parser(__doc__)
    parser.add_argument("part", choices=["salient", "compressions"])
    args = parser.parse_args()
    rows = salient(args.data) if args.part == "salient" else compressions(args.data)
    teacher = spacy.load("en_core_web_lg", exclude=["ner", "lemmatizer"])
    docs = (teacher.make_doc(row["text"]) for row in rows)

    def whole(doc: spacy.tokens.Doc) -> spacy.tokens.Doc:
        for token in doc[1:]:
            token.is_sent_start = False
        return doc

    with (data.WORK / f"parsed-{args.part}.jsonl").open("w") as out:
        for row, doc in zip(rows, teacher.pipe(map(whole, docs), batch_size=128), strict=True):
            words = [[t.idx, t.idx + len(t), t.head.i, t.dep_, t.pos_, t.tag_] for t in doc]
            print(json.dumps(row | {"words": words}), file=out)


if __name__ == "__main__":
    main()
