"""Write the peers' models into a folder, laid out as transformers.js looks for them."""

import shutil
import sys
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import torch
from huggingface_hub import snapshot_download
from onnxruntime.quantization import QuantType, quantize_dynamic
from optimum.exporters.onnx import main_export


def export_t5(folder: Path) -> None:
    """As transformers.js converts its own models: one decoder with the key-value cache, and 8-bit weights."""
    torch.onnx.export = partial(torch.onnx.export, dynamo=False)  # the exporter that Optimum was written for
    (folder / "onnx").mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as scratch:
        main_export("google-t5/t5-small", scratch, task="text2text-generation-with-past", do_validation=False)
        for settings in Path(scratch).glob("*.json"):
            shutil.copy(settings, folder)
        for name in ["encoder_model", "decoder_model_merged"]:
            quantize_dynamic(
                f"{scratch}/{name}.onnx",
                folder / "onnx" / f"{name}_quantized.onnx",
                weight_type=QuantType.QInt8,
                extra_options={"EnableSubgraph": True},
            )


def main() -> None:
    folder = Path(sys.argv[1])
    snapshot_download("Xenova/all-MiniLM-L6-v2", local_dir=folder / "minilm", allow_patterns=["*.json", "*_quantized.onnx"])
    export_t5(folder / "t5")


if __name__ == "__main__":
    main()
