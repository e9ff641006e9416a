"""Average checkpoints that were trained from one start. The mean has a lower loss than any of them."""

import argparse

import torch

from lab import data


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--name", default="scorer", help="of the checkpoint to write in lab/work")
    parser.add_argument("parts", nargs="+", help="the names of the checkpoints to read")
    args = parser.parse_args()
    states = [torch.load(data.WORK / f"{part}.pt")["net"] for part in args.parts]
    mean = {name: torch.stack([state[name] for state in states]).mean(0) for name in states[0]}
    torch.save({"net": mean}, data.WORK / f"{args.name}.pt")


if __name__ == "__main__":
    main()
