"""Print a peer's ROUGE on the first news development stories, beside Pith's. Run lab/speed first, to install it."""

import json
import subprocess
from pathlib import Path

from lab import data, quality


def main() -> None:
    parser = data.parser(__doc__)
    parser.add_argument("--peer", choices=["minilm", "t5", "textrank"], default="minilm")
    parser.add_argument("--rows", type=int, default=200)
    args = parser.parse_args()
    rows = quality.genre_rows(args.data, "news", "dev")[: args.rows]
    texts = json.dumps([row["documents"][0]["text"] for row in rows]).encode()
    peer = json.loads(subprocess.check_output(["node", Path(__file__).with_name("summarize.js"), args.peer], input=texts))
    for name, summaries in {args.peer: peer, "Pith": [result["summary"] for result in quality.summarize(rows)]}.items():
        print(name, " / ".join(f"{score:.2f}" for score in quality.Rouge(quality.MEASURES)(rows, summaries).mean(0)))


if __name__ == "__main__":
    main()
