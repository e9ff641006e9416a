"""Print the anonymization table: the shipped command, and with --peers spaCy and Presidio beside it."""

import json
import re
from collections import defaultdict
from collections.abc import Callable

import numpy as np

from lab import data
from lab.data import Row

# A system maps rows to their spans: (start, end, class), in bytes. A class is PER, ORG, LOC or another.
Span = tuple[int, int, str]
System = Callable[[list[Row]], list[list[Span]]]

CLASSES = {"Person": "PER", "PERSON": "PER", "person": "PER", "Organization": "ORG", "ORGANIZATION": "ORG"}
CLASSES |= dict.fromkeys(["Location", "Country", "LOCATION", "GPE", "FAC"], "LOC")
# Words of a mention that may stay readable.
HARMLESS = set(
    """mr mrs ms miss dr sir no nos the a an of and or in on at for to by with from as s about between since until his her
    their madame madam monsieur lord lady captain general colonel lieutenant sergeant judge doctor master count aunt uncle
    father mother sister brother cousin rev""".split()
)


def pith(rows: list[Row]) -> list[list[Span]]:
    """A row that is refused as not English counts as having nothing hidden."""
    lines = data.go("./cmd/pith", ["anonymize", "--jsonl"], ({"text": row["text"]} for row in rows), check=False).splitlines()
    return [[(e["start"], e["end"], e["type"]) for e in json.loads(line).get("entities", [])] for line in lines]


def by_characters(find: Callable[[str], list[Span]]) -> System:
    def spans(text: str) -> list[Span]:
        return [(len(text[:start].encode()), len(text[:end].encode()), label) for start, end, label in find(text)]

    return lambda rows: [spans(row["text"]) for row in rows]


def peers() -> dict[str, System]:
    import spacy
    from presidio_analyzer import AnalyzerEngine

    def with_spacy(name: str) -> System:
        nlp = spacy.load(name, enable=["ner"])
        return by_characters(lambda text: [(e.start_char, e.end_char, e.label_) for e in nlp(text).ents])

    presidio = AnalyzerEngine()
    return {
        "spaCy sm": with_spacy("en_core_web_sm"),
        "spaCy lg": with_spacy("en_core_web_lg"),
        "Presidio": by_characters(lambda text: [(r.start, r.end, r.entity_type) for r in presidio.analyze(text, "en")]),
    }


class Hiding:
    """Which words of a row a system hid."""

    def __init__(self, row: Row, spans: list[Span]) -> None:
        self.row, self.hidden = row, np.zeros(len(row["text"].encode()), bool)
        for start, end, _ in spans:
            self.hidden[start:end] = True
        offsets = np.cumsum([0] + [len(c.encode()) for c in row["text"]])
        self.words = [(offsets[m.start()], offsets[m.end()], m[0].lower()) for m in re.finditer(r"[^\W_]+", row["text"])]

    def covers(self, span: Row) -> bool:
        inside = ((a, b) for a, b, word in self.words if a < span["end"] and b > span["start"] and word not in HARMLESS)
        return all(self.hidden[max(a, span["start"]) : min(b, span["end"])].all() for a, b in inside)

    def precise(self) -> list[bool]:
        """For each hidden word, whether it lies in any annotated span."""
        hidden = ((a, b) for a, b, _ in self.words if self.hidden[a:b].any())
        return [any(s["start"] < b and a < s["end"] for s in self.row["spans"]) for a, b in hidden]


def identifiers(hidings: list[Hiding]) -> list[float]:
    """Shares of direct and quasi-identifiers whose every mention is hidden, and precision."""
    shares = []
    for kind in ("DIRECT", "QUASI"):
        entities = defaultdict(list)
        for k, hiding in enumerate(hidings):
            for span in hiding.row["spans"]:
                if span["identifier"] == kind:
                    entities[k, span["entity"]].append(hiding.covers(span))
        shares.append(float(np.mean([all(mentions) for mentions in entities.values()])))
    return [*shares, float(np.mean([word for hiding in hidings for word in hiding.precise()]))]


def people(hidings: list[Hiding]) -> float:
    return float(np.mean([h.covers(s) for h in hidings for s in h.row["spans"] if CLASSES.get(s["label"], s["label"]) == "PER"]))


def f1(rows: list[Row], found: list[list[Span]]) -> float:
    gold = {(k, s["start"], s["end"], s["label"]) for k, row in enumerate(rows) for s in row["spans"]}
    ours = {(k, a, b, CLASSES.get(label, label)) for k, spans in enumerate(found) for a, b, label in spans}
    ours = {span for span in ours if span[3] in ("PER", "ORG", "LOC")}
    return 2 * len(gold & ours) / (len(gold) + len(ours))


def name_only(row: Row) -> Row:
    """LitBank's spans take in modifiers, as in "poor old Marley". Keep the last run of capitalized words."""
    text, spans = row["text"].encode(), []
    for span in row["spans"]:
        if runs := list(re.compile(rb"[A-Z]\S*(?: [A-Z]\S*)*").finditer(text, span["start"], span["end"])):
            spans.append(span | {"start": runs[-1].start(), "end": runs[-1].end()})
    return row | {"spans": spans}


def main() -> None:
    parser = data.parser(__doc__, split=True)
    parser.add_argument("--peers", action="store_true")
    args = parser.parse_args()
    names = [f"tab-{args.split}", f"uner-ewt-{args.split}", "litbank-all", "panorama-all", "wnut17-dev"]
    sets = [data.read_rows(args.data / "entities" / f"{name}.jsonl.gz") for name in names]
    sets[2] = [name_only(row) for row in sets[2]]
    print("| | TAB direct | TAB quasi | TAB precision | UNER F1 | UNER people | LitBank people | PANORAMA people | WNUT people |")
    print("|---|" + "--:|" * 8)
    for name, system in ({"Pith": pith} | (peers() if args.peers else {})).items():
        found = [system(rows) for rows in sets]
        tab, *others = (
            [Hiding(*pair) for pair in zip(rows, spans, strict=True)] for rows, spans in zip(sets, found, strict=True)
        )
        scores = [*identifiers(tab), f1(sets[1], found[1]), *map(people, others)]
        print(f"| {name} | " + " | ".join(f"{100 * score:.1f}" for score in scores) + " |", flush=True)


if __name__ == "__main__":
    main()
