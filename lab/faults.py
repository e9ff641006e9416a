"""Rough patterns for what makes a summary read badly. They share no code with the product's rules."""

import re
from itertools import combinations

from lab.baselines import TOKENIZER
from lab.data import Row

DANGLING = re.compile(
    r"\W*(he|she|they|his|her|their|its|it|these|those|that|such|however|but|and|so|also|yet|thus|therefore|moreover"
    r"|furthermore|instead|this(?! (paper|study|article|document|proposal|act|bill|section|specification|standard|pep|eip|erc|kep|rfc)))\b",
    re.IGNORECASE,
)
STOP_WORDS = set(
    TOKENIZER.tokenize(
        """a about after all also an and any are as at be because been before being but by can could did do does for from had
        has have he her him his how i if in into is it its just may me more most my new no not now of on one only or other
        our out over s said says shall she should so some such t than that the their them then there these they this those
        through to two under up was we were what when where which while who will with would year you your"""
    )
)
NEGATION = re.compile(r"\b(not|no|never|cannot|without)\b|n['’]t\b", re.IGNORECASE)


def dangles(result: Row) -> bool:
    """Whether the first point opens with a pronoun or a connective."""
    return bool(DANGLING.match(result["summary"]))


def repeats(result: Row) -> bool:
    """Whether two points share half the content stems of the shorter, and agree in their numbers and negations."""
    points = [(set(TOKENIZER.tokenize(p["text"])) - STOP_WORDS, bool(NEGATION.search(p["text"]))) for p in result["points"]]
    for (a, denies_a), (b, denies_b) in combinations(points, 2):
        agree = denies_a == denies_b and not any(stem.isdigit() for stem in a ^ b)
        if agree and len(a & b) > 1 and 2 * len(a & b) >= min(len(a), len(b)):
            return True
    return False
