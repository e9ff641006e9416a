"""Write a checkpoint to core/models, and PyTorch's outputs for the parity test."""

import argparse
import json

import torch

from lab import data, weights
from lab.scorer.batch import Batch
from lab.scorer.model import TABLE_GAIN, Scorer

TABLES = ("embedding", "word_features", "sentence_features")
PARITY = data.ROOT / "core" / "internal" / "score" / "testdata" / "parity.json"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--name", default="scorer", help="of the checkpoint in lab/work")
    state = torch.load(data.WORK / f"{parser.parse_args().name}.pt")["net"]
    gains = {name: TABLE_GAIN if name in TABLES else 1 for name in state}
    shipped = weights.write({k: v * gains[k] for k, v in state.items()}, data.MODELS / "scorer.safetensors", "pith-scorer-1", 15)

    vocabulary = len(state["embedding"])
    net = Scorer(vocabulary, 64)
    net.load_state_dict({k: v / gains[k] for k, v in shipped.items()})
    documents = [
        {"title": "", "text": path.read_text(encoding="utf-8")} for path in sorted((data.ROOT / "testdata").glob("*.md"))
    ]
    graphs = data.records(data.export_graphs([{"documents": documents, "references": ["unused"]}]))
    with torch.no_grad():
        p = net(Batch(list(graphs), vocabulary))

    def short(values: torch.Tensor) -> list[float]:
        return [float(f"{value:.5g}") for value in values.flatten().tolist()]

    expected = {"Labels": short(p.label.sigmoid()), "Rates": short(torch.cat(p.rates)), "Length": short(p.log_length.exp())[0]}
    PARITY.write_text(json.dumps(expected, separators=(",", ":")) + "\n")


if __name__ == "__main__":
    main()
