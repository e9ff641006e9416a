"""Model-labelled documents of the kinds that the corpora hardly teach, and page furniture.

In reading/*.txt, {+...+} marks a sentence that a summary must hold, and {-...-}
one that would mislead or is furniture. Every fifth document and line of
furniture is kept out of training."""

import random
import re
from pathlib import Path

from lab.data import Row

FOLDER = Path(__file__).parent / "reading"
MARK = re.compile(r"\{([+-])(.*?)\1\}", re.DOTALL)


def part(items: list[str], held_out: bool) -> list[str]:
    return [item.strip() for k, item in enumerate(items) if (k % 5 == 4) == held_out and item.strip()]


def documents(held_out: bool) -> dict[str, list[str]]:
    return {
        path.stem: part(path.read_text(encoding="utf-8").split("\n====\n"), held_out) for path in sorted(FOLDER.glob("*.txt"))
    }


def furniture(held_out: bool) -> list[str]:
    return part((FOLDER / "furniture.lines").read_text(encoding="utf-8").splitlines(), held_out)


def unmark(marked: str) -> Row:
    """The row of a marked text, with the bytes of its marks and the key sentences as its reference."""
    text, at, key = "", 0, []
    ranges: dict[str, list[list[int]]] = {"+": [], "-": []}
    for match in MARK.finditer(marked):
        text += marked[at : match.start()]
        start, at = len(text.encode()), match.end()
        text += match[2]
        ranges[match[1]].append([start, len(text.encode())])
        key += [match[2]] * (match[1] == "+")
    document = {"title": "", "text": text + marked[at:]}
    return {"documents": [document], "references": ["\n\n".join(key)], "key": ranges["+"], "unfit": ranges["-"]}


def furnish(text: str, lines: list[str], rng: random.Random) -> str:
    """Put a few lines of furniture into a text, mostly at its ends."""
    for line in rng.sample(lines, rng.randint(1, 4)):
        breaks = [m.end() for m in re.finditer(r"\n\n|(?<=[a-z]{4}\. )(?=[A-Z][^{}]*$)", text[:20000])]
        at = rng.choice([0, len(text), rng.choice(breaks or [0])])
        text = f"{text[:at]}\n\n{{-{line}-}}\n\n{text[at:]}"
    return text


def vary(marked: str, rng: random.Random) -> str:
    """Drop and swap some unmarked paragraphs, so that no position or count can be learnt by heart."""
    paragraphs = [p for p in marked.split("\n\n") if "{" in p or rng.random() > 0.15]
    if len(paragraphs) > 2 and rng.random() < 0.5:
        k = rng.randrange(len(paragraphs) - 1)
        if "{" not in paragraphs[k] or "{" not in paragraphs[k + 1]:
            paragraphs[k : k + 2] = paragraphs[k + 1], paragraphs[k]
    # So too with unmarked sentences.
    return re.sub(
        r"(?<=[a-z}]\. )[A-Z][^.{}\n]+\. (?=[A-Z{])(?![^{}]*[+-]\})",
        lambda m: m[0] * (rng.random() > 0.2),
        "\n\n".join(paragraphs),
    )
