"""The data folder, and the records that `core/cmd/export` makes of it."""

import argparse
import gzip
import json
import os
import subprocess
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import numpy as np
import safetensors.numpy
from numpy.typing import NDArray

ROOT = Path(__file__).parent.parent
MODELS = ROOT / "core" / "models"
WORK = ROOT / "lab" / "work"

Row = dict[str, Any]
Record = dict[str, NDArray[Any]]


def parser(description: str | None, split: bool = False) -> argparse.ArgumentParser:
    result = argparse.ArgumentParser(description=description)
    result.add_argument("--data", type=Path, required=True, help="the folder that holds summaries/ and entities/")
    if split:
        result.add_argument("--split", choices=["dev", "test"], default="dev", help="test is for reporting, never for choosing")
    return result


def read_rows(path: Path) -> list[Row]:
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def json_lines(rows: Iterable[Row]) -> bytes:
    return "".join(json.dumps(row) + "\n" for row in rows).encode()


def go(package: str, args: list[str], rows: Iterable[Row], check: bool = True) -> bytes:
    """Run one of the project's Go commands on rows, and return what it prints."""
    env = os.environ | {"GOTOOLCHAIN": "go1.27.3", "GOEXPERIMENT": "simd"}
    command = ["go", "run", package, *args]
    return subprocess.run(command, input=json_lines(rows), stdout=subprocess.PIPE, cwd=ROOT, env=env, check=check).stdout


def export(what: str, rows: Iterable[Row]) -> bytes:
    return go("./core/cmd/export", [what], rows)


def records(stream: bytes) -> Iterator[Record]:
    at = 0
    while at < len(stream):
        size = int(np.frombuffer(stream, "<u8", 1, at)[0])
        yield safetensors.numpy.load(stream[at + 8 : at + 8 + size])
        at += 8 + size


def lexicon() -> list[tuple[str, str, str]]:
    """Each word with its stem and its letter: a to p by rarity, in upper case for a name."""
    lines = (MODELS / "lexicon.txt").read_text(encoding="utf-8").split("\n")[:-1]
    return [(line[1:].split(" ")[0], line[1:].split(" ")[-1], line[0]) for line in lines]


def lexicon_words() -> list[str]:
    return [word for word, _, _ in lexicon()]
