"""Label unlabelled text with two public recognizers. Run it again to resume."""

import gzip
import json
import random
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import spacy
import torch
from transformers import AutoModelForTokenClassification, AutoTokenizer

from lab import data
from lab.data import Row

TAUGHT = data.WORK / "taught.jsonl"
# Passages from each set of summaries. Most news rows had their case restored
# by a program, and are no use for names.
PASSAGES = {"news": 7000, "wiki": 4500, "blog": 1200, "tech": 900, "science": 500, "law": 500, "meeting": 500, "story": 700}
PASSAGE_SIZE = 500  # characters, about


def treebank(path: Path) -> Iterator[Row]:
    """The paragraphs of a treebank, with the proper nouns that its annotators marked."""
    text, proper = "", list[list[int]]()
    with gzip.open(path, "rt", encoding="utf-8") as file:
        for sentence in file.read().strip().split("\n\n"):
            if text and ("# newdoc" in sentence or len(text) > PASSAGE_SIZE):
                yield {"set": "web", "text": text, "proper": proper}
                text, proper = "", []
            if text:
                text += "\n\n" if "# newpar" in sentence else " " if text[-1] in ".!?\"')" else "\n"
            at = len(text)
            text += sentence.split("# text = ", 1)[1].split("\n", 1)[0]
            for fields in (line.split("\t") for line in sentence.split("\n") if line[0] != "#"):
                if fields[0].isdigit() and (start := text.find(fields[1], at)) >= 0:
                    at = start + len(fields[1])
                    if fields[3] == "PROPN":
                        proper.append([start, at])


def passages(folder: Path) -> list[Row]:
    rng, result = random.Random(0), list[Row]()
    for genre, count in PASSAGES.items():
        rows = [
            row for row in data.read_rows(folder / "summaries" / f"{genre}-train.jsonl.gz") if not row["id"].startswith("see-")
        ]
        for row in rng.choices(rows, k=count):
            paragraphs = row["documents"][0]["text"].split("\n\n")
            text = ""
            for paragraph in paragraphs[rng.randrange(len(paragraphs)) :]:
                if len(text) < PASSAGE_SIZE / 2:
                    cut = paragraph.find(". ", PASSAGE_SIZE)
                    text += (paragraph[: cut + 1] if cut > 0 else paragraph) + "\n\n"
            result.append({"set": genre, "text": text.strip()})
    rng.shuffle(result)
    return [*treebank(folder / "syntax" / "ud-ewt-train.conllu.gz"), *result]


class Bert:
    NAME = "dslim/bert-base-NER"

    def __init__(self) -> None:
        self.tokenizer = AutoTokenizer.from_pretrained(self.NAME)
        self.model = AutoModelForTokenClassification.from_pretrained(self.NAME, dtype=torch.bfloat16).eval()

    @torch.inference_mode()
    def spans(self, texts: list[str]) -> Iterator[list[tuple[int, int, str]]]:
        batch = self.tokenizer(texts, padding=True, pad_to_multiple_of=8, truncation=True, return_tensors="pt")
        for row, tags in enumerate(self.model(**batch).logits.argmax(-1).tolist()):
            spans: list[tuple[int, int, str]] = []
            previous = "O"
            for word in sorted({w for w in batch.word_ids(row) if w is not None}):
                tag = self.model.config.id2label[tags[batch.word_to_tokens(row, word).start]]
                start, end = batch.word_to_chars(row, word)
                if tag[0] == "I" and previous[2:] == tag[2:]:
                    start = spans.pop()[0]
                if (previous := tag) != "O":
                    spans.append((start, end, tag[2:]))
            yield spans


def main() -> None:
    torch.set_num_threads(1)
    todo = passages(data.parser(__doc__).parse_args().data)
    bert, nlp = Bert(), spacy.load("en_core_web_lg", enable=["ner"])
    with TAUGHT.open("a+", encoding="utf-8") as out:
        out.seek(0)
        rest = islice(todo, sum(1 for _ in out), None)
        while rows := list(islice(rest, 256)):
            rows.sort(key=lambda row: len(bert.tokenizer.tokenize(row["text"])))  # so that little is padding
            texts = [row["text"] for row in rows]
            found = [spans for at in range(0, len(texts), 8) for spans in bert.spans(texts[at : at + 8])]
            for row, spans, doc in zip(rows, found, nlp.pipe(texts), strict=True):
                out.write(
                    json.dumps(row | {"bert": spans, "spacy": [(e.start_char, e.end_char, e.label_) for e in doc.ents]}) + "\n"
                )
            out.flush()


if __name__ == "__main__":
    main()
