"""Print how the styles that rewrite score, and how true they are to their sources."""

import json
import random
import re
from collections import Counter
from itertools import pairwise

import numpy as np
import torch
from transformers import AutoModelForSequenceClassification, AutoTokenizer

from lab import data, quality
from lab.data import Row

STYLES = ["concise", "abstract", "headline"]
JUDGE, JUDGED = "facebook/bart-large-mnli", 300
WORD = re.compile(r"\w+")
NAME_OR_NUMBER = re.compile(r"\b[A-Z]\w*|\d+(?:[.,]\d+)*")


def premise(row: Row, point: Row) -> str:
    """A point's first two sources, which are all that it can be made from, in the order of the text."""
    spans = sorted((s["document"], s["start"], s["end"]) for s in point["sources"][:2])
    return " ".join(" ".join(row["documents"][d]["text"].encode()[start:end].decode().split()) for d, start, end in spans)


def count_new(source: str, text: str) -> Counter[str]:
    pairs, known = list(pairwise(WORD.findall(text.lower()))), set(pairwise(WORD.findall(source.lower())))
    plain = re.sub(r"[*_`\\]", "", source.lower())  # as inline Markdown is removed
    absent = [
        w for w in NAME_OR_NUMBER.findall(text) if w.lower() not in f"{source.lower()} {plain}" and w not in ("A", "An", "The")
    ]
    return Counter(pairs=len(pairs), new=sum(pair not in known for pair in pairs), absent=len(absent))


@torch.inference_mode()
def entailed(pairs: list[tuple[str, str]]) -> list[bool]:
    tokenizer = AutoTokenizer.from_pretrained(JUDGE)
    model = AutoModelForSequenceClassification.from_pretrained(JUDGE, dtype=torch.bfloat16).eval()
    verdicts = (model(**tokenizer(*pair, return_tensors="pt", truncation=True)).logits.argmax() for pair in pairs)
    return [int(verdict) == model.config.label2id["entailment"] for verdict in verdicts]


def main() -> None:
    parser = data.parser(__doc__, split=True)
    parser.add_argument("--styles", nargs="*", default=STYLES)
    parser.add_argument("--rows", type=int, help="the most of each genre")
    args, rouge = parser.parse_args(), quality.Rouge(quality.MEASURES[:2])
    print("| Style | Genre | Words | ROUGE-1 | ROUGE-2 | New bigrams | Fallbacks | Absent names and numbers |")
    print("|---|---|" + "--:|" * 6)
    for style in args.styles:
        changed: list[list[tuple[str, str]]] = []
        for genre, words in quality.BUDGETS.items():
            rows = quality.genre_rows(args.data, genre, args.split)[: args.rows]
            results = quality.summarize(rows, style=style, words=None if style == "headline" else words)
            summaries, counts = [result["summary"] for result in results], Counter[str]()
            changed.append([])
            for row, result in zip(rows, results, strict=True):
                for point in result["points"]:
                    source = premise(row, point)
                    counts += count_new(source, point["text"]) + Counter(points=1, fallbacks=point.get("fallback", False))
                    changed[-1] += [(source, point["text"])] * (point["text"] not in source)
            scores, length = rouge(rows, summaries).mean(0), np.mean([len(summary.split()) for summary in summaries])
            print(
                f"| {style} | {genre} | {length:.1f} | {scores[0]:.2f} | {scores[1]:.2f} | {counts['new'] / counts['pairs']:.1%} | "
                f"{counts['fallbacks'] / counts['points']:.0%} | {counts['absent']} |",
                flush=True,
            )
        # Half are news, and the rest evenly from the other genres. A point that is verbatim is not judged.
        rng, shares = random.Random(0), [JUDGED // 2] + [JUDGED // 2 // (len(changed) - 1)] * (len(changed) - 1)
        sample = [
            pair for pairs, share in zip(changed, shares, strict=True) for pair in rng.sample(pairs, min(share, len(pairs)))
        ]
        verdicts = entailed(sample)
        (data.WORK / f"judged-{style}.json").write_text(json.dumps(list(zip(sample, verdicts, strict=True))))
        print(f"\n{style}: {np.mean(verdicts):.1%} of {len(sample)} changed points are entailed\n", flush=True)


if __name__ == "__main__":
    main()
