"""Export reference sentences, aligned with their sources, to lab/work."""

from lab import data, quality

# Rows of each genre. The references of the others seldom keep close to a sentence or two.
ROWS = {"news": 44120, "law": 1500, "wiki": 1000}


def main() -> None:
    folder = data.parser(__doc__).parse_args().data
    rows = [row for genre, count in ROWS.items() for row in quality.genre_rows(folder, genre, "train")[:count]]
    (data.WORK / "writer-train.rewrites").write_bytes(data.export("rewrites", rows))
    (data.WORK / "writer-dev.rewrites").write_bytes(data.export("rewrites", quality.genre_rows(folder, "news", "dev")[:600]))


if __name__ == "__main__":
    main()
