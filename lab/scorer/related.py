"""The table by which a query matches words of like meaning."""

import torch
from torch import Tensor
from transformers import AutoModel, AutoTokenizer

from lab import data
from lab.pretrained import SOURCE

MAX_RELATED = 10
# Cosines from which two words count as related, at each of four strengths.
NEARNESS = torch.tensor([0.58, 0.64, 0.7, 0.76])


@torch.inference_mode()
def meanings(words: list[str]) -> Tensor:
    tokenizer, model = AutoTokenizer.from_pretrained(SOURCE), AutoModel.from_pretrained(SOURCE).eval()
    parts = []
    for at in range(0, len(words), 512):
        batch = tokenizer(words[at : at + 512], padding=True, return_tensors="pt")
        parts.append((model(**batch).last_hidden_state * batch.attention_mask[..., None]).sum(1))
    return torch.nn.functional.normalize(torch.cat(parts))


def related_words() -> Tensor:
    """[lexicon, MAX_RELATED]: a rank plus one under two bits of nearness, or 0. One word stands for each stem."""
    cache, entries = data.WORK / "related.pt", data.lexicon()
    if cache.exists() and cache.stat().st_mtime > (data.MODELS / "lexicon.txt").stat().st_mtime:
        return torch.load(cache)
    vectors = meanings([word for word, _, _ in entries])
    # Names are near other names, which are no match for them.
    usable = torch.tensor([word.isalpha() and len(word) > 2 and "b" < letter <= "p" for word, _, letter in entries])
    table = torch.zeros(len(entries), MAX_RELATED, dtype=torch.int32)
    for rank in usable.nonzero()[:, 0].tolist():
        cosines, nearest = (vectors @ vectors[rank] * usable).topk(3 * MAX_RELATED)
        stems = {entries[rank][1]}
        for level, other in zip(torch.bucketize(cosines, NEARNESS).tolist(), nearest.tolist(), strict=True):
            if level > 0 and entries[other][1] not in stems and len(stems) <= MAX_RELATED:
                table[rank, len(stems) - 1] = (level - 1) << 14 | other + 1
                stems.add(entries[other][1])
    torch.save(table.to(torch.uint16), cache)
    return table.to(torch.uint16)
