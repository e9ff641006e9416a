"""Measure how far the concept map's search falls short of its integer program, solved exactly."""

import json

import numpy as np
from scipy.optimize import Bounds, LinearConstraint, milp

from lab.data import Row, go, parser, read_rows

GENRES = ["news", "wiki", "science", "tech", "law", "meeting", "multi"]


def optimum(program: Row) -> int:
    """AMRSum's formulation: each chosen node has one parent, and takes one unit of a flow that leaves the roots."""
    values, budget, roots = program["Values"], program["Budget"], set(program["Roots"])
    arcs = [(e[a], e[b], e["Value"]) for e in program["Edges"] for a, b in [("From", "To"), ("To", "From")] if e[b] not in roots]
    n, m = len(values), len(arcs)
    node, arc, flow = np.split(np.eye(n + 2 * m), [n, n + m])  # one row for each variable
    rules = [(node.sum(0), 0, budget)] + [(node[v], 1, 1) for v in roots]
    for v in set(range(n)) - roots:
        into, out = ([k for k in range(m) if arcs[k][end] == v] for end in (1, 0))
        rules += [(arc[into].sum(0) - node[v], 0, 0), (flow[into].sum(0) - flow[out].sum(0) - node[v], 0, 0)]
    index = {(a, b): k for k, (a, b, _) in enumerate(arcs)}
    for (a, b), k in index.items():
        back = arc[index[b, a]] if (b, a) in index else 0
        rules += [(arc[k] + back - node[a], -1, 0), (flow[k] - budget * arc[k], -budget, 0)]
    rows, low, high = zip(*rules, strict=True)
    result = milp(
        -np.concatenate([values, [value for _, _, value in arcs], np.zeros(m)]),
        constraints=LinearConstraint(np.array(rows), low, high),
        integrality=[1] * (n + m) + [0] * m,
        bounds=Bounds(0, [1] * (n + m) + [budget] * m),
        options={"mip_rel_gap": 0},
    )
    assert result.success, result.message
    return round(-result.fun)


def main() -> None:
    arguments = parser(__doc__)
    arguments.add_argument("--rows", type=int, default=10, help="from each genre's dev set")
    args = arguments.parse_args()
    rows = [row for genre in GENRES for row in read_rows(args.data / "summaries" / f"{genre}-dev.jsonl.gz")[: args.rows]]
    results = [json.loads(line) for line in go("./core/cmd/programs", [], rows).splitlines()]
    gaps = np.array([1 - r["reached"] / optimum(r["program"]) for r in results if r["program"]["Edges"]])
    print(f"{len(gaps)} texts: {(gaps == 0).sum()} optimal, mean gap {gaps.mean():.3%}, worst {gaps.max():.2%}")


if __name__ == "__main__":
    main()
