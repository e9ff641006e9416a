"""Writing a network as the int8 safetensors that core/internal/nn reads."""

from pathlib import Path

import torch
from safetensors.torch import save_file
from torch import Tensor

# Smaller matrices, such as gates and heads, stay float32: they weigh nothing.
MIN_QUANTIZED = 1024


def write(tensors: dict[str, Tensor], path: Path, file_format: str, levels: int = 127) -> dict[str, Tensor]:
    """Write the file, and return the tensors as they will be read back.

    An embedding is rounded to `levels` steps each way; fewer compress better."""
    stored, restored = {}, {}
    for name, tensor in tensors.items():
        stored[name] = restored[name] = tensor.contiguous()
        if tensor.ndim == 2 and tensor.numel() >= MIN_QUANTIZED:
            scale = tensor.abs().amax(1).clamp(min=1e-9) / (levels if "embedding" in name else 127)
            scale = scale.to(torch.bfloat16).float() * (1 + 2**-7)  # short mantissas compress too
            stored[name], stored[f"{name}.scale"] = (tensor / scale[:, None]).round().to(torch.int8), scale
            restored[name] = stored[name] * scale[:, None]
    save_file(stored, path, {"format": file_format})
    return restored
