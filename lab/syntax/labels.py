"""One scheme of trees for the treebank and the teacher, laid over Pith's tokens."""

import gzip
import re
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher
from pathlib import Path

import numpy as np

from lab.data import Record, Row

# In the order of core/internal/syntax: each relation, with the labels of either source that it stands for.
RELATIONS = """dep root nsubj,csubj,attr nsubj:pass,csubj:pass,nsubjpass,csubjpass obj,dobj iobj,dative ccomp xcomp,oprd,acomp advcl
acl acl:relcl,relcl obl,prep,pobj obl:agent,agent obl:tmod,obl:npmod,obl:unmarked,nmod:tmod,nmod:npmod,nmod:unmarked,npadvmod nmod
nmod:poss,poss appos amod advmod,neg,quantmod nummod compound,flat,nmod:desc compound:prt,prt det,predet case mark aux,auxpass cop
cc,preconj conj parataxis,discourse,vocative,intj fixed,goeswith,expl punct""".split()
RELATION = {label: k for k, labels in enumerate(RELATIONS) for label in labels.split(",")}
CLASSES = "X NOUN PROPN PRON VERB VB VBG,VBN AUX ADJ ADV ADP DET NUM CCONJ,SCONJ PART PUNCT,SYM".split()
CLASS = {tag: k for k, tags in enumerate(CLASSES) for tag in tags.split(",")}
BE = set("be is are was were am been being 's 're 'm ’s ’re ’m".split())
NONE = -100  # no label, as PyTorch's losses take it


@dataclass(eq=False)
class Word:
    start: int  # in characters
    end: int
    label: str
    tag: str
    head: "Word | None" = None


def tag_of(coarse: str, fine: str) -> str:
    return fine if coarse == "VERB" and fine in CLASS else coarse


def children(words: list[Word], head: Word, *labels: str) -> list[Word]:
    return [w for w in words if w.head is head and (not labels or w.label in labels)]


def promote(words: list[Word], child: Word, label: str, demoted: str) -> None:
    """Put a word in the place of its head."""
    head = child.head
    assert head
    for sibling in children(words, head):
        sibling.head = child
    child.head, child.label, head.head, head.label = head.head, label, child, demoted


def from_teacher(row: Row) -> list[Word]:
    """spaCy has prepositions and "is" as heads, where Universal Dependencies has what follows them."""
    words = [
        Word(start, end, {"ROOT": "root", "nmod": "compound"}.get(label, label), tag_of(coarse, fine))
        for start, end, _, label, coarse, fine in row["words"]
    ]
    for word, (_, _, head, _, _, fine) in zip(words, row["words"], strict=True):
        word.head = None if word.label == "root" else words[head]
        if fine == "TO" and word.label == "aux":
            word.label = "mark"
    for word in reversed(words):
        for inner in children(words, word, "pobj", "pcomp")[:1]:
            is_clause = inner.tag in ("VERB", "VB", "VBG", "VBN", "AUX")
            of_noun = word.head is not None and word.head.tag in ("NOUN", "PROPN", "PRON", "NUM", "SYM")
            label = [["obl", "nmod"], ["advcl", "acl"]][is_clause][of_noun] if word.label in ("prep", "dative") else word.label
            promote(words, inner, label, "mark" if is_clause else "case")
    for word in words:
        if row["text"][word.start : word.end].lower() in BE and not children(words, word, "expl"):
            places = [] if children(words, word, "ccomp", "xcomp") else children(words, word, "obl")
            for predicate in (children(words, word, "attr", "acomp") + [w for w in places if w.start > word.start])[:1]:
                promote(words, predicate, word.label, "cop")
    for word in words:
        if word.label == "cc" and word.head:
            word.head = next((w for w in children(words, word.head, "conj") if w.start > word.start), word.head)
    for word in words:
        while word.label == "conj" and word.head and word.head.label == "conj":
            word.head = word.head.head
    return words


def treebank(path: Path) -> Iterator[tuple[str, list[Word]]]:
    """The sentences of a CoNLL-U file, with each name headed by its last word."""
    with gzip.open(path, "rt", encoding="utf-8") as file:
        blocks = file.read().strip().split("\n\n")
    for block in blocks:
        text, words = re.findall(r"^# text = (.*)", block, re.MULTILINE)[0], []
        lines = [line.split("\t") for line in block.split("\n") if re.match(r"\d+\t", line)]
        at = 0
        for line in lines:
            start = max(at, text.find(line[1], at))
            at = start + len(line[1])
            words.append(Word(start, at, line[7] if line[7] in RELATION else line[7].split(":")[0], tag_of(line[3], line[4])))
        for word, line in zip(words, lines, strict=True):
            word.head = words[int(line[6]) - 1] if line[6] != "0" else None
        for word in words:
            for last in [w for w in children(words, word, "flat") if w.start > word.start][-1:]:
                promote(words, last, word.label, "flat")
        yield text, words


def tokens_of(text: str, record: Record) -> list[str]:
    encoded = text.encode()
    return [encoded[start:end].decode().lower() for start, end in record["span"].reshape(-1, 2).tolist()]


def is_word(record: Record) -> list[bool]:
    """Marks are no part of a tree. Theirs are the first four rows of the first feature."""
    return (record["features"][::4] >= 4).tolist()


def lay_over(text: str, words: list[Word], record: Record) -> Record:
    """Each token's head (the root's is itself), relation and class."""
    character = np.repeat(np.arange(len(text)), [len(c.encode()) for c in text]).tolist()
    owner = {at: word for word in words for at in range(word.start, word.end)}
    owners = [
        owner.get(character[start]) if real else None
        for start, real in zip(record["span"][::2].tolist(), is_word(record), strict=True)
    ]
    token = {word: i for i, word in enumerate(owners) if word}  # the last of its pieces
    for word in words:
        if word not in token:  # a mark, such as the "$" that heads "$5", hands its place to a child
            inner = [w for w in children(words, word) if w in token]
            for heir in ([w for w in inner if w.tag == "NUM"] or inner)[-1:]:
                promote(words, heir, word.label, "punct")
    labels = np.full((3, len(owners)), NONE, np.int16)
    for i, own in enumerate(owners):
        if own and token[own] != i:
            labels[:, i] = token[own], RELATION["goeswith"], CLASS.get(own.tag, 0)
        elif own and (not own.head or own.head in token):
            labels[:, i] = token[own.head] if own.head else i, RELATION.get(own.label, 0), CLASS.get(own.tag, 0)
    return {"head": labels[0], "relation": labels[1], "class": labels[2]}


def kept(tokens: list[str], short: list[str], real: list[bool]) -> Record:
    """Which words a compression keeps."""
    keep = np.zeros(len(tokens), np.int16)
    for start, _, size in SequenceMatcher(None, tokens, short, autojunk=False).get_matching_blocks():
        keep[start : start + size] = 1
    return {"keep": np.where(real, keep, NONE).astype(np.int16)}
