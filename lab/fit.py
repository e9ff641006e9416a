"""A training loop that resumes from its checkpoint."""

import sys
import time
from collections.abc import Callable
from pathlib import Path

import torch
from torch import Tensor, nn

from lab.ops import WordLayer

SAVE_SECONDS = 120


def fit(
    net: nn.Module,
    loss_at: Callable[[int], Tensor],
    steps: int,
    rate: float,
    checkpoint: Path,
    report: Callable[[], str],
    muon: bool = False,
) -> None:
    """Take `steps` steps. `loss_at` must depend on the step alone, so that a
    run that resumes sees the same batches as one that never stopped.

    With muon, the hidden matrices take orthogonalized steps, which gets a network
    that is short of time, and not of data, further."""
    hidden = {m.weight: None for m in net.modules() if muon and isinstance(m, nn.Linear) and min(m.weight.shape) >= 64}
    groups = [
        {"params": [p for p in net.parameters() if p.ndim > 1 and p not in hidden], "weight_decay": 0.08},
        {"params": [p for p in net.parameters() if p.ndim < 2], "weight_decay": 0.0},
    ]
    optimizers, first = {"optimizer": torch.optim.AdamW(groups, rate, betas=(0.9, 0.98), fused=True)}, 0
    if hidden:
        optimizers["muon"] = torch.optim.Muon(list(hidden), rate, weight_decay=0.08, adjust_lr_fn="match_rms_adamw")
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        net.load_state_dict(saved["net"])
        for name, optimizer in optimizers.items():
            optimizer.load_state_dict(saved[name])
        first = saved["step"]
    for layer in net.modules():
        if isinstance(layer, WordLayer):
            layer.compile(dynamic=True)
    # Where the processor has bfloat16, the matrix products run twice as fast in it.
    half = torch.cpu.get_capabilities().get("avx512_bf16", False)
    start = last = time.time()
    for step in range(first, steps):
        for group in (group for optimizer in optimizers.values() for group in optimizer.param_groups):
            group["lr"] = rate * min((step + 1) / min(200, steps / 10), 1, 1.25 * (1 - step / steps))
        with torch.autocast("cpu", torch.bfloat16, enabled=half):
            loss = loss_at(step)
        net.zero_grad()
        loss.backward()
        nn.utils.clip_grad_norm_(net.parameters(), 5, foreach=True)
        for optimizer in optimizers.values():
            optimizer.step()
        if time.time() - last > SAVE_SECONDS or step + 1 == steps:
            partial = checkpoint.with_suffix(".partial")
            states = {name: part.state_dict() for name, part in {"net": net, **optimizers}.items()}
            torch.save(states | {"step": step + 1}, partial)
            partial.replace(checkpoint)
            with torch.no_grad(), torch.compiler.set_stance("force_eager"):
                print(f"{step + 1}/{steps} {time.time() - start:.0f}s {report()}", file=sys.stderr)
            last = time.time()
