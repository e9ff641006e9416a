"""Unseen names from many cultures, in the forms and cases in which people write them."""

import random
import re
import unicodedata
from pathlib import Path

from faker import Faker

from lab.entities.labels import ADDRESS, GROUP, LOCATION, ORGANIZATION, OUTSIDE, PERSON, Passage, Piece

LOCALES = """en_US en_US en_US en_GB en_GB en_IE en_IN en_IN en_NZ en_TH en_PK en_KE en_NG yo_NG ig_NG ha_NG zu_ZA sw tw_GH
    de_DE de_AT fr_FR fr_CA fr_DZ es_ES es_MX es_CO pt_BR pt_PT it_IT nl_NL nl_BE sv_SE no_NO da_DK fi_FI is_IS pl_PL cs_CZ
    sk_SK hu_HU ro_RO hr_HR sl_SI lt_LT lv_LV et_EE tr_TR az_AZ uz_UZ id_ID vi_VN ga_IE zh_CN ja_JP""".split()
PARTICLES = ["van", "van der", "von", "de", "de la", "da", "dos", "di", "bin", "el", "ter", "du"]
# Names that are also everyday words, which only context gives away.
WORDLIKE = """Will Mark Rose Bill Grace Hope Faith Joy Frank Grant Chase Hunter Summer Dawn Lily Ruby Amber Pat Sue Rob Drew Ray
    Jack Penny Holly Ivy Sky Miles Cliff Dean Earl Gene Guy Max Nick Reed Wade Brown Green White Young King Hill Wood Stone
    Cook Baker Bell Price Rice Fox Long Banks Page Day Park Field Lane Hall Ward Love Rich Sharp Frost Snow Bird Church""".split()
GROUPS = """Kurdish Sami Roma Polish Turkish Nigerian Somali Tamil Yoruba Sikh Hindu Muslim Jewish Catholic Mormon Buddhist
    Quaker Maori Basque Welsh Filipino Haitian Uyghur Navajo Brazilian Korean Egyptian Ukrainian Bengali Methodist""".split()
TRADES = """Dairy Motors Logistics Dental Bakery Holdings Labs Partners Cafe Grill Salon Clinic Pizza Plumbing Foods Bank
    Systems Energy Academy Insurance Ltd Inc. LLC GmbH Group Studio Garage Books Pharmacy Trust Foundation""".split()
TEMPLATES = [line.replace("\\n", "\n") for line in (Path(__file__).parent / "templates.txt").read_text().splitlines() if line]


class Inventor:
    def __init__(self, seed: int) -> None:
        self.rng, self.fakers = random.Random(seed), [Faker(locale) for locale in LOCALES]
        Faker.seed(seed)

    def _fake(self, method: str, faker: Faker | None = None) -> str:
        """A value in Latin script."""
        while True:
            source, faker = faker or self.rng.choice(self.fakers), None
            value = getattr(source, method.replace("_name", "_romanized_name"), None) if "_name" in method else None
            result = (value or getattr(source, method))()
            if all(ord(c) < 0x250 or 0x1E00 <= ord(c) < 0x1F00 for c in result):
                plain = unicodedata.normalize("NFKD", result).encode("ascii", "ignore").decode()
                return plain if self.rng.random() < 0.3 and plain else result

    def _name(self, method: str, faker: Faker | None = None) -> str:
        chance = self.rng.random()
        if chance < 0.05:
            return self.rng.choice(WORDLIKE)
        name = self._fake(method, faker)
        if chance < 0.2:  # half of one name and half of another is a name that no list has
            other = self._fake(method, faker)
            return name[: len(name) // 2 + 1] + other[len(other) // 2 :].lower()
        return name

    def first(self) -> str:
        return self._name("first_name")

    def last(self) -> str:
        return self._name("last_name")

    def full(self) -> str:
        faker = self.rng.choice(self.fakers)
        first, middle, last, other = (self._name(f"{part}_name", faker) for part in ("first", "first", "last", "last"))
        forms = {
            f"{first} {last}": 30,
            f"{first} {middle} {last}": 3,
            f"{first} {middle[0]}. {last}": 2,
            f"{first[0]}. {last}": 2,
            f"{first[0]}.{middle[0]}. {last}": 1,
            f"{first} {last[0]}.": 1,
            f"{first} {last}-{other}": 1.5,
            f"{first} {self.rng.choice(['al-', 'O’', 'Mc', 'el-'])}{last}": 1,
            f"{first} {self.rng.choice(PARTICLES)} {last}": 2,
            f"{first} {last.upper()}": 1,
        }
        return self.rng.choices(list(forms), list(forms.values()))[0]

    def organization(self) -> str:
        if self.rng.random() < 0.3:
            return self._fake("company", self.fakers[self.rng.randrange(7)])
        return f"{self.rng.choice([self.last(), self.place(), self.first() + chr(39) + 's'])} {self.rng.choice(TRADES)}"

    def place(self) -> str:
        return self._fake("city")

    def slot(self, name: str) -> Piece:
        if name in ("first", "last", "full"):
            return Piece(getattr(self, name)(), PERSON, True)
        if name == "any":
            return self.slot(self.rng.choice(["first", "first", "full", "last"]))
        if name == "reversed":
            return Piece(f"{self.last()}, {self.first()}", PERSON, True)
        if name == "login":
            return Piece(self.rng.choice([self.first, self.last])().lower().split()[0], PERSON, True)
        makers = {
            "org": (self.organization, ORGANIZATION),
            "place": (self.place, LOCATION),
            "group": (lambda: self.rng.choice(GROUPS), GROUP),
            "street": (lambda: self._fake("street_address").replace("\n", ", "), ADDRESS),
            "zip": (lambda: self._fake("postcode"), ADDRESS),
            "job": (lambda: self.fakers[0].job().split(",")[0].title(), OUTSIDE),
            "n": (lambda: str(self.rng.randrange(10, 60)), OUTSIDE),
        }
        make, types = makers[name]
        return Piece(make(), types, types != OUTSIDE)

    def from_templates(self) -> Passage:
        """A few templates in a row. {a|b} is a choice of words, and {slot} an invention."""
        text = "".join(t + self.rng.choice(["\n", "\n\n"]) for t in self.rng.sample(TEMPLATES, self.rng.randint(1, 4)))
        parts = re.split(r"\{([^{}]+)\}", text)
        return [
            Piece(part) if k % 2 == 0 else Piece(self.rng.choice(part.split("|"))) if "|" in part else self.slot(part)
            for k, part in enumerate(parts)
        ]

    def swap(self, passage: Passage) -> Passage:
        """Replace most people, and some places and organizations, each the same way throughout."""
        swaps: dict[Piece, Piece] = {}
        for piece in passage:
            if piece.whole and piece not in swaps:
                slot, chance = {PERSON: ("full", 0.8), LOCATION: ("place", 0.2), ORGANIZATION: ("org", 0.12)}.get(
                    piece.types, ("", 0)
                )
                if piece.types == PERSON and " " not in piece.text:
                    slot = self.rng.choice(["first", "last"])
                swaps[piece] = self.slot(slot) if self.rng.random() < chance else piece
        return [swaps.get(piece, piece) for piece in passage]

    def address(self, passage: Passage) -> Passage:
        """Have a short message open or close with the name of its reader."""
        if sum(len(piece.text) for piece in passage) > 200:
            return passage
        name, joint = self.slot("first"), Piece(self.rng.choice([" ", ", "]))
        if self.rng.random() < 0.5:
            return [name, joint, passage[0]._replace(text=passage[0].text[:1].lower() + passage[0].text[1:]), *passage[1:]]
        words = passage[-1].text.rstrip(".!? ")
        return [*passage[:-1], passage[-1]._replace(text=words), joint, name, Piece(passage[-1].text[len(words) :])]

    def recase(self, passage: Passage) -> Passage:
        chance = self.rng.random()
        if chance < 0.05:  # names alone in lower case, or in capitals
            change = str.lower if chance < 0.04 else str.upper
            return [p._replace(text=change(p.text)) if p.types != OUTSIDE and self.rng.random() < 0.6 else p for p in passage]
        if chance >= 0.255:
            return passage
        change = str.lower if chance < 0.2 else str.upper if chance < 0.24 else str.title
        return [p._replace(text=change(p.text)) for p in passage]
