"""Starting values for a word embedding, from a public model's vocabulary."""

import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from tokenizers import Tokenizer
from torch import Tensor

SOURCE = "sentence-transformers/all-MiniLM-L6-v2"


def word_vectors(words: list[str], width: int) -> Tensor:
    """The mean of each word's pieces, whitened and cut to its main components."""
    table = load_file(hf_hub_download(SOURCE, "model.safetensors"))["embeddings.word_embeddings.weight"]
    tokenizer = Tokenizer.from_file(hf_hub_download(SOURCE, "tokenizer.json"))
    tokenizer.no_padding()
    vectors = torch.stack([table[tokenizer.encode(word, add_special_tokens=False).ids or [0]].mean(0) for word in words])
    vectors = torch.nn.functional.normalize(vectors)
    components = torch.linalg.svd(vectors - vectors.mean(0), full_matrices=False).U[:, :width]
    return components / components.std()
