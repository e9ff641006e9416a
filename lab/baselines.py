"""Simple ways to select, over the sentences and scores that the shipped command reports."""

import math
from collections import Counter
from collections.abc import Iterable
from functools import cache

from rouge_score import tokenizers

from lab.data import Row

TOKENIZER = tokenizers.DefaultTokenizer(use_stemmer=True)
TOKENIZER._stemmer.stem = cache(TOKENIZER._stemmer.stem)  # the same stems, ten times sooner
NEWS_SENTENCES = 3  # where there is no budget of words


def sentences(row: Row, result: Row) -> list[str]:
    texts = [document["text"].encode() for document in row["documents"]]
    return [" ".join(texts[s["document"]][s["start"] : s["end"]].decode().split()) for s in result["sentences"]]


def take(texts: list[str], order: Iterable[int], words: int | None, block: bool = False) -> str:
    """Take what fits, in order. With block, skip a sentence that repeats a trigram."""
    chosen, seen, room = list[int](), set[tuple[str, ...]](), words or math.inf
    for i in order:
        stems = TOKENIZER.tokenize(texts[i]) if block else []
        trigrams = set(zip(stems, stems[1:], stems[2:], strict=False))
        if len(texts[i].split()) <= room and not trigrams & seen:
            chosen, seen, room = [*chosen, i], seen | trigrams, room - len(texts[i].split())
        if room < 8 or not words and len(chosen) == NEWS_SENTENCES:
            break
    return "\n".join(texts[i] for i in sorted(chosen))


def opening(row: Row, result: Row, words: int | None) -> str:
    texts = sentences(row, result)
    return take(texts, range(len(texts)), words)


def top_k(row: Row, result: Row, words: int | None, block: bool = False) -> str:
    scores = [s["score"] for s in result["sentences"]]
    return take(sentences(row, result), sorted(range(len(scores)), key=lambda i: -scores[i]), words, block)


def rarities(bags: list[Counter[str]]) -> dict[str, float]:
    holders = Counter(stem for bag in bags for stem in bag)
    return {stem: math.log(1 + (len(bags) - n + 0.5) / (n + 0.5)) for stem, n in holders.items()}


def tf_idf_coverage(row: Row, result: Row, words: int | None) -> str:
    """Greedily cover the most TF-IDF weight for the length, with no network."""
    texts = sentences(row, result)
    bags = [Counter(TOKENIZER.tokenize(text)) for text in texts]
    counts = Counter(stem for bag in bags for stem in bag.elements())
    weights = {stem: counts[stem] * rarity for stem, rarity in rarities(bags).items()}

    def order() -> Iterable[int]:
        left = set(range(len(bags)))
        for _ in range(min(len(bags), 40)):
            best = max(left, key=lambda i: sum(weights[stem] for stem in bags[i]) / (bags[i].total() + 10))
            left.remove(best)
            weights.update(dict.fromkeys(bags[best], 0))
            yield best

    return take(texts, order(), words)


def bm25(row: Row, result: Row, words: int) -> str:
    texts = sentences(row, result)
    bags = [Counter(TOKENIZER.tokenize(text)) for text in texts]
    rarity, mean, query = rarities(bags), sum(bag.total() for bag in bags) / len(bags), set(TOKENIZER.tokenize(row["query"]))

    def score(bag: Counter[str]) -> float:
        return sum(rarity[s] * bag[s] * 2.2 / (bag[s] + 1.2 * (0.25 + 0.75 * bag.total() / mean)) for s in query if s in bag)

    return take(texts, sorted(range(len(bags)), key=lambda i: -score(bags[i])), words)
