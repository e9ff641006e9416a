"""Passages with partial labels: each piece of text has a set of types that it may be.

That lets one model learn from corpora that mark different things, and from two
teachers only as far as they agree."""

import re
from itertools import groupby
from typing import NamedTuple

import numpy as np

from lab.data import Row

# Bits of a set of types, in the order of the network's tags.
OUTSIDE, PERSON, ORGANIZATION, LOCATION, GROUP, NAME, ADDRESS = (1 << k for k in range(7))
ANY_NAME = PERSON | ORGANIZATION | LOCATION | GROUP | NAME


class Piece(NamedTuple):
    text: str
    types: int = OUTSIDE
    whole: bool = False  # it is exactly one name, so its first token begins one and the rest are inside


Passage = list[Piece]

TYPES = {
    **dict.fromkeys(["PER", "PERSON", "person"], PERSON),
    **dict.fromkeys(["ORG", "ORGANIZATION", "corporation"], ORGANIZATION),
    **dict.fromkeys(["LOC", "GPE", "FAC", "location"], LOCATION),
    **dict.fromkeys(["NORP", "NRP", "LANGUAGE"], GROUP),
    **dict.fromkeys(["PRODUCT", "EVENT", "WORK_OF_ART", "LAW", "product", "creative-work"], NAME),
    **dict.fromkeys(["STREET_ADDRESS", "ZIP_CODE"], ADDRESS),
    "group": ORGANIZATION | GROUP,
    "MISC": GROUP | NAME,
    "DEM": GROUP,
}
# What a capitalized word that a corpus leaves unmarked may still be.
UNMARKED = {"btc": ANY_NAME, "wnut17": GROUP | NAME, "secfilings": GROUP | NAME}

CAPITALIZED = re.compile(r"\b[A-Z]\w+")
EDGES = re.compile(r"(?:(?:the|mr|mrs|ms|miss|dr|prof|sir)\b\.?\s+|[@#]\s*)*(.*?)(?:['’]s)?", re.IGNORECASE | re.DOTALL)
CALENDAR = re.compile(r"(mon|tues?|wed(nes)?|thu(rs?)?|fri|sat(ur)?|sun)(days?)?|(jan|feb)(r?uary)?|mar(ch)?|apr(il)?|may|june?|july?"
    r"|aug(ust)?|(sept?|nov|dec)(ember)?|oct(ober)?|mrs?\.?|ms\.?|dr\.?|president|[^a-z]*", re.IGNORECASE)  # fmt: skip


def trim(text: str, start: int, end: int) -> tuple[int, int]:
    """Leave out articles, titles and possessives, on which the sources differ."""
    match = EDGES.fullmatch(text, start, end)
    return match.span(1) if match else (start, end)


class Canvas:
    """The types of each character of a text, painted span by span."""

    def __init__(self, text: str) -> None:
        self.text, self.types, self.name = text, np.full(len(text), OUTSIDE), np.zeros(len(text), int)

    def paint(self, start: int, end: int, types: int, whole: bool = False) -> None:
        self.types[start:end], self.name[start:end] = types, start + 1 if whole else 0

    def passage(self) -> Passage:
        pieces, at = [], 0
        for (types, name), run in groupby(zip(self.types.tolist(), self.name.tolist(), strict=True)):
            size = sum(1 for _ in run)
            pieces.append(Piece(self.text[at : at + size], types, name > 0))
            at += size
        return pieces


def from_corpus(row: Row, corpus: str) -> Passage:
    canvas, encoded = Canvas(row["text"]), row["text"].encode()
    for match in CAPITALIZED.finditer(canvas.text):
        canvas.paint(*match.span(), OUTSIDE | UNMARKED.get(corpus, 0))
    for match in re.finditer(r"[@#] ?\w+|https?://\S+", canvas.text):
        canvas.paint(*match.span(), OUTSIDE | ANY_NAME)
    for span in row["spans"]:
        start, end = trim(canvas.text, *(len(encoded[: span[edge]].decode(errors="ignore")) for edge in ("start", "end")))
        types = TYPES.get(span["label"], 0)
        if span["label"] in ("DEM", "MISC"):  # these also cover jobs, illnesses and the like
            for match in CAPITALIZED.finditer(canvas.text, start, end):
                canvas.paint(*match.span(), types | OUTSIDE)
        elif types and canvas.text[start:end].lower().rstrip("s") not in ("borrower", "lender"):
            canvas.paint(start, end, types, whole=True)
    return canvas.passage()


def from_teachers(row: Row) -> Passage:
    text = row["text"]
    canvas, spans, votes = Canvas(text), list[set[tuple[int, int]]](), np.zeros((2, len(text)), int)
    for k, teacher in enumerate(("bert", "spacy")):
        found = [(trim(text, start, end), TYPES[label]) for start, end, label in row[teacher] if label in TYPES]
        spans.append({span for span, _ in found})
        for (start, end), types in found:
            votes[k, start:end] = types
    bert, spacy = votes
    canvas.types = np.where(bert & spacy, bert & spacy, bert | spacy | np.where((bert == 0) | (spacy == 0), OUTSIDE, 0))
    if "proper" in row:  # the treebank's annotators settle whether there is a name at all
        canvas.types[bert == 0] = OUTSIDE
        for start, end in row["proper"]:
            if not CALENDAR.fullmatch(text, start, end):
                settled = canvas.types[start] & ~OUTSIDE or spacy[start] | NAME | OUTSIDE
                canvas.paint(start, end, ANY_NAME if text[start].islower() and not bert[start] else settled)
    for start, end in spans[0]:
        if start < end and not (canvas.types[start:end] & OUTSIDE).any() and ((start, end) in spans[1] or "proper" in row):
            canvas.paint(start, end, int(np.bitwise_or.reduce(canvas.types[start:end])), whole=True)
    return canvas.passage()
