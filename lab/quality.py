"""Print the quality table: ROUGE of the shipped command on each genre."""

import json
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from rouge_score import rouge_scorer

from lab import baselines, data
from lab.data import Row
from lab.faults import dangles, repeats

# Words allowed for each genre; news takes the model's own length.
BUDGETS = {"news": None, "wiki": 150, "science": 150, "tech": 80, "law": 150, "meeting": 120, "multi": 250}
MEASURES = ["rouge1", "rouge2", "rougeLsum"]


class Rouge:
    """Google's rouge-score: F1, stemmed, the mean over a row's references."""

    def __init__(self, measures: list[str]) -> None:
        self.measures, self.scorer = measures, rouge_scorer.RougeScorer(measures, tokenizer=baselines.TOKENIZER)

    def __call__(self, rows: list[Row], summaries: list[str]) -> NDArray[np.float64]:
        """[rows, measures], in percent."""
        scores = [
            [self.scorer.score(ref, summary) for ref in row["references"]] for row, summary in zip(rows, summaries, strict=True)
        ]
        return 100 * np.array([[np.mean([s[m].fmeasure for s in row]) for m in self.measures] for row in scores])


def summarize(rows: list[Row], **options: object) -> list[Row]:
    requests = (row | options for row in rows)
    return [json.loads(line) for line in data.go("./cmd/pith", ["--jsonl"], requests).splitlines()]


def genre_rows(folder: Path, genre: str, split: str) -> list[Row]:
    return data.read_rows(folder / "summaries" / f"{genre}-{split}.jsonl.gz")


def resample(scores: NDArray[np.float64]) -> NDArray[np.float64]:
    """The means of 1,000 bootstrap samples."""
    rng = np.random.default_rng(0)
    return np.array([scores[rng.integers(len(scores), size=len(scores))].mean(0) for _ in range(1000)])


def cells(mean: NDArray[np.float64], samples: NDArray[np.float64]) -> str:
    return " | ".join(f"{m:.2f} ±{1.96 * spread:.2f}" for m, spread in zip(mean, samples.std(0), strict=True))


def rest(lead: NDArray[np.float64], faults: NDArray[np.float64]) -> str:
    return f"{lead[0]:.1f} / {lead[1]:.1f} | {faults[0]:.1f}% | {faults[1]:.1f}%"


def main() -> None:
    args = data.parser(__doc__, split=True).parse_args()
    rouge, quick = Rouge(MEASURES), Rouge(MEASURES[:2])
    means, samples, leads, faults = [], [], [], []
    print("| Genre | Rows | Words | ROUGE-1 | ROUGE-2 | ROUGE-L | Opening sentences | Dangling | Repeats |")
    print("|---|" + "--:|" * 8)
    for genre, words in BUDGETS.items():
        rows = genre_rows(args.data, genre, args.split)
        results = summarize(rows, words=words)
        scores = rouge(rows, [result["summary"] for result in results])
        means.append(scores.mean(0))
        samples.append(resample(scores))
        leads.append(
            quick(rows, [baselines.opening(row, result, words) for row, result in zip(rows, results, strict=True)]).mean(0)
        )
        faults.append(100 * np.mean([[dangles(result), repeats(result)] for result in results], 0))
        length = np.mean([len(result["summary"].split()) for result in results])
        print(
            f"| {genre} | {len(rows):,} | {length:.0f} | {cells(means[-1], samples[-1])} | {rest(leads[-1], faults[-1])} |",
            flush=True,
        )
    print(f"| mean | | | {cells(np.mean(means, 0), np.mean(samples, 0))} | {rest(np.mean(leads, 0), np.mean(faults, 0))} |")


if __name__ == "__main__":
    main()
