"""Shipping a network: the int8 safetensors that core/internal/nn reads, and
PyTorch's outputs from them, which the parity tests expect of Go."""

import argparse
import json
from pathlib import Path

import torch
from safetensors.torch import save_file
from torch import Tensor

from lab import data

# Smaller matrices, such as gates and heads, stay float32: they weigh nothing.
MIN_QUANTIZED = 1024


def checkpoint(description: str | None, default: str) -> dict[str, Tensor]:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--name", default=default, help="of the checkpoint in lab/work")
    return torch.load(data.WORK / f"{parser.parse_args().name}.pt")["net"]


def write(state: dict[str, Tensor], model: str, gains: dict[str, int], levels: dict[str, int]) -> dict[str, Tensor]:
    """Write core/models/{model}.safetensors, and return the state as it is after rounding.

    gains are folded into their tables. levels gives the steps each way for the
    tensors that can do with fewer than 127, which then compress better."""
    stored, rounded = {}, {}
    for name, tensor in state.items():
        rounded[name] = stored[name] = (tensor * gains[name] if name in gains else tensor).contiguous()
        if tensor.is_floating_point() and tensor.ndim == 2 and tensor.numel() >= MIN_QUANTIZED:
            scale = stored[name].abs().amax(1).clamp(min=1e-9) / levels.get(name, 127)
            scale = scale.to(torch.bfloat16).float() * (1 + 2**-7)
            scale = scale.to(torch.bfloat16).float()  # short mantissas compress too
            stored[name], stored[f"{name}.scale"] = (stored[name] / scale[:, None]).round().clamp(-127, 127).to(torch.int8), scale
            rounded[name] = stored[name] * scale[:, None]
    save_file(stored, data.MODELS / f"{model}.safetensors", {"format": f"pith-{model}-1"})
    return {name: tensor / gains[name] if name in gains else tensor for name, tensor in rounded.items()}


def samples() -> list[str]:
    return [(data.ROOT / "testdata" / name).read_text(encoding="utf-8") for name in ("harbour.md", "proposal.md")]


def write_parity(package: str, outputs: dict[str, Tensor]) -> None:
    short = {name: [float(f"{value:.5g}") for value in values.flatten().tolist()] for name, values in outputs.items()}
    path = Path(data.ROOT, "core", "internal", package, "testdata", "parity.json")
    path.write_text(json.dumps(short, separators=(",", ":")) + "\n")
