"""Print what ROUGE on the benchmark does not show: queries, authors' abstracts, and the marked documents."""

from pathlib import Path

import numpy as np

from lab import baselines, data
from lab.data import Row
from lab.quality import MEASURES, Rouge, cells, genre_rows, resample, summarize
from lab.scorer import marked

QUERY_WORDS = 200


def queries(folder: Path, split: str) -> None:
    rows, rouge = genre_rows(folder, "query", split), Rouge(MEASURES[:2])
    plain = summarize(rows, words=QUERY_WORDS, query=None)
    print("| Selection | ROUGE-1 | ROUGE-2 |\n|---|--:|--:|")
    for name, summaries in {
        "With the query": [result["summary"] for result in summarize(rows, words=QUERY_WORDS)],
        "Without it": [result["summary"] for result in plain],
        "BM25": [baselines.bm25(row, result, QUERY_WORDS) for row, result in zip(rows, plain, strict=True)],
    }.items():
        scores = rouge(rows, summaries)
        print(f"| {name} | {cells(scores.mean(0), resample(scores))} |")


def abstracts(folder: Path, split: str) -> None:
    """Put each author's summary back above its text, and ask for half as many words."""
    print("\n| Genre | Under a heading | As an unheaded lead |\n|---|--:|--:|")
    for genre in ("wiki", "science", "tech"):
        shares = []
        for heading in ("## Abstract\n\n", ""):
            rows: list[Row] = []
            for row in genre_rows(folder, genre, split):
                own = heading + row["references"][0]
                document = row["documents"][0] | {"text": f"{own}\n\n{row['documents'][0]['text']}"}
                rows.append({"documents": [document], "words": max(30, len(own.split()) // 2), "end": len(own.encode())})
            points = [(row["end"], p) for row, result in zip(rows, summarize(rows), strict=True) for p in result["points"]]
            sizes = np.array([len(p["text"].split()) for _, p in points])
            shares.append(sizes[[p["sources"][0]["start"] < end for end, p in points]].sum() / sizes.sum())
        print(f"| {genre} | {shares[0]:.0%} | {shares[1]:.0%} |")


def hits(result: Row, ranges: list[list[int]]) -> int:
    chosen = [point["sources"][0] for point in result["points"]]
    return sum(any(s["start"] < end and start < s["end"] for s in chosen) for start, end in ranges)


def marked_documents(held_out: bool) -> None:
    """Ask each document for as many sentences as it has key ones."""
    print("\n| Kind | Documents | Key sentences found | Summaries with an unfit sentence |\n|---|--:|--:|--:|")
    table = {}
    for kind, texts in marked.documents(held_out).items():
        rows: list[Row] = [row | {"sentences": len(row["key"])} for row in map(marked.unmark, texts)]
        pairs = zip(rows, summarize(rows), strict=True)
        table[kind] = np.array(
            [[hits(result, row["key"]), len(row["key"]), hits(result, row["unfit"]) > 0] for row, result in pairs]
        )
    for kind, counts in (table | {"all": np.concatenate(list(table.values()))}).items():
        print(f"| {kind} | {len(counts)} | {counts[:, 0].sum() / counts[:, 1].sum():.0%} | {counts[:, 2].mean():.0%} |")


def main() -> None:
    args = data.parser(__doc__, split=True).parse_args()
    queries(args.data, args.split)
    abstracts(args.data, args.split)
    marked_documents(held_out=args.split == "test")


if __name__ == "__main__":
    main()
