"""Reads a player's post by its stems: what is said, what is done, and what is asked."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from itertools import accumulate, chain, dropwhile
from typing import Literal, NamedTuple, TypeAlias

from gloaming.games.texarkana.cards import SKILLS, Suit
from gloaming.games.texarkana.content.ideas import listened_for
from gloaming.writing.stems import stems, words_in

Stems: TypeAlias = tuple[str, ...]
Question: TypeAlias = Literal["open", "request", "closed"]

_RISKS = (*SKILLS, "attacking")
_QUOTED = re.compile(r'["“«]([^"“”«»]*)["”»]?|(?:^|\n)—([^—\n]*)')
_SENTENCE = re.compile(r"(?:\bMrs?\.|[^.!?…;\n])+[.!?]*")
_PAUSE = re.compile(r"[,:—–¿(]| - ")
_MOST_SKIPPED = 3
"""Between two words of a phrase, so that "search wagon" matches "search the old wagon"."""
_SHORT = 4
_VERB_WITHIN = 3
"""An attempt's verb comes within this many words of the start of a clause."""


@lru_cache(maxsize=4096)
def stemmed(text: str, language: str) -> Stems:
    return tuple(it.stem for it in words_in(text, language, common=True))


def phrases(keywords: str) -> list[str]:
    return [it.strip() for it in keywords.split(",") if it.strip()]


def place_of(phrase: Stems, words: Stems, skipped: int = _MOST_SKIPPED) -> int | None:
    """Where the phrase first begins, if its words come in order and close together."""
    for start in (n for n, word in enumerate(words) if phrase and word == phrase[0]):
        at = start
        for wanted in phrase[1:]:
            if wanted not in (ahead := words[at + 1 : at + 2 + skipped]):
                break
            at += 1 + ahead.index(wanted)
        else:
            return start
    return None


@cache
def listed(kind: str, language: str) -> tuple[Stems, ...]:
    return tuple(stemmed(it, language) for it in phrases(listened_for(language)[kind]))


@dataclass(frozen=True, slots=True)
class Sentence:
    text: str
    words: Stems
    language: str
    spoken: bool
    """It is said to somebody, directly or as in "I ask her name". Otherwise it is an action."""
    pauses: tuple[int, ...] = ()
    """The places of the words that follow a comma, a colon or a dash."""
    own_from: int | None = 0
    """The place from which it tells what the writer's character does, if it ever does."""
    delegated: range = range(0)
    """The places of the words that leave something to somebody else."""

    def places(self, kind: str) -> list[int]:
        """Where it has words from one of the lists in `content/listening.toml`."""
        # "I fire" allows no word between, or it would match "I set fire".
        exact = (*listed("subjects", self.language), *listed("links", self.language))
        found = (
            place_of(it, self.words, it[:1] not in exact) for it in listed(kind, self.language)
        )
        return sorted(it for it in found if it is not None)

    def is_one_of(self, place: int, kind: str) -> bool:
        return place >= 0 and self.words[place : place + 1] in listed(kind, self.language)

    @property
    def asks(self) -> bool:
        """In "He still asks for you", nobody is being asked."""
        starts = (0, *self.pauses, *self.places("subjects"), *self.places("links"))
        asking = any(0 <= it - start <= 2 for it in self.places("asking") for start in starts)
        return self.spoken and ("?" in self.text or (asking and not self.is_one_of(0, "narrating")))

    @property
    def question(self) -> Question:
        """A question word may follow a name or a preposition."""
        starts = (0, *self.pauses)
        if any(0 <= it - start <= 1 for it in self.places("request") for start in starts):
            return "open" if self.places("open_question") or self.places("about") else "request"
        if "?" not in self.text:
            return "closed" if self.places("whether") else "open"
        for place in self.places("open_question"):
            start = max(it for it in starts if it <= place)
            inverted = self.is_one_of(start, "auxiliaries")
            if (place - start <= 2 and not inverted) or self.is_one_of(place - 1, "knowing"):
                return "open"
        return "closed"

    @property
    def commands(self) -> bool:
        return any(it in (0, *self.pauses) for it in self.places("order"))

    def clause(self, place: int) -> Stems:
        cuts = (*self.pauses, *self.places("conjunctions"))
        start = max((it for it in cuts if it <= place), default=0)
        return self.words[start : min((it for it in cuts if it > place), default=None)]

    def negated(self, place: int) -> bool:
        start = max((it for it in self.pauses if it <= place), default=0)
        near = any(it >= start and 0 < place - it <= 3 for it in self.places("negation"))
        return near or self._disclaims(place)

    def _disclaims(self, place: int) -> bool:
        """The word is in a clause that says what the writer's character does not do."""
        if self.spoken or self.own_from is None or place in self.delegated:
            return place in self.delegated
        cuts = (self.own_from, *self.pauses, *self.every("conjunctions"), *self.every("subjects"))
        start = max((it for it in cuts if it <= place), default=0)
        return any(start <= it <= min(start + 2, place) for it in self.every("denying"))

    def every(self, kind: str) -> list[int]:
        """Each place of a list's single words, where `places` gives only the first of each."""
        return [it for it in range(len(self.words)) if self.is_one_of(it, kind)]

    @property
    def acts(self) -> bool:
        """It tells something that the writer's character does, and not only what they don't."""
        own = not self.spoken and self.own_from is not None
        return own and (self.risky or not self._disclaims(len(self.words) - 1))

    @property
    def risky(self) -> bool:
        return any(map(self.does, (*_RISKS, "searching", "trying")))

    def does(self, kind: str) -> bool:
        """One of the list's words is a verb of this action, and the writer's character does it."""
        if self.spoken or self.own_from is None:
            return False
        starts = (self.own_from, *self.pauses, *self.places("links"))
        return any(
            place >= self.own_from
            and any(0 <= place - it <= _VERB_WITHIN for it in starts)
            and not (self.negated(place) or self.is_one_of(place - 1, "determiners"))
            and (
                kind not in (*_RISKS, "looking", "persuading")
                or place not in self.places("harmless")
            )
            for place in self.places(kind)
        )


@dataclass(frozen=True, slots=True)
class Reading:
    text: str
    language: str
    sentences: tuple[Sentence, ...]
    quoted: bool
    """Some of it is in quotation marks."""
    attempt: bool
    """It was sent as something to try."""

    @property
    def spoken(self) -> bool:
        return any(it.spoken for it in self.sentences)

    @property
    def action(self) -> str:
        return " ".join(it.text for it in self.sentences if not it.spoken)

    @property
    def acts(self) -> list[Sentence]:
        return [it for it in self.sentences if it.acts]

    @property
    def deed(self) -> str:
        """The sentence that tells what is tried."""
        own = self.acts
        risky = [it for it in own if it.risky]
        return max(risky or own, key=lambda it: len(it.words)).text if own else ""

    @property
    def whole_deed(self) -> list[Sentence]:
        """The deed and what is done after it, which is often what it was for."""
        return list(dropwhile(lambda it: it.text != self.deed, self.acts))

    @property
    def performs(self) -> bool:
        return any(it.does("performing") for it in self.whole_deed)

    @property
    def is_brief(self) -> bool:
        """It is too short to mean two things."""
        return sum(len(it.words) for it in self.sentences) <= _SHORT + 1

    @property
    def bargains(self) -> bool:
        """It offers a price, or asks for one."""
        offers = (it for it in self.sentences if it.spoken or it.does("giving"))
        barters = listened_for(self.language)["bartering"]
        if any(it.spoken and re.search(barters, it.text) for it in self.sentences):
            return not self.has("seeking")
        return any(not it.negated(place) for it in offers for place in it.places("offering"))

    @property
    def question(self) -> Question | None:
        """A closed one takes a yes or a no, which is no answer if an open one is asked too."""
        kinds = [it.question for it in self.sentences if it.asks]
        return "open" if "open" in kinds else kinds[-1] if kinds else None

    @property
    def threatens(self) -> bool:
        """It is a show of force, and no blow is struck."""
        armed = self.does("brandishing") and (self.does("aiming") or self.has("threat"))
        return (armed or self.does("threatening")) and not self.does("attacking")

    @property
    def skills(self) -> tuple[Suit, ...]:
        """The trumps that fit what is tried. With none, nothing is tried that could go badly."""
        if self.threatens:
            return ("clubs", "pistols") if self.does("brandishing") else ("clubs",)
        suits = [suit for suit in SKILLS if self.does(suit)]
        return tuple(suits[:2]) or (("pistols",) if self.does("searching") else ())

    def has(self, kind: str) -> bool:
        return any(it.places(kind) for it in self.sentences)

    @property
    def commands(self) -> bool:
        return any(it.spoken and it.commands for it in self.sentences)

    @property
    def consents(self) -> bool:
        """Its first sentence is a yes, and is too short to be anything else."""
        return self.opens_with("consent") and len(self.sentences[0].words) <= _SHORT

    @property
    def moves_on(self) -> bool:
        """As in "We ride into town"."""
        places = ((it, place) for it in self.sentences for place in it.places("onward"))
        onward = any(not it.negated(place) for it, place in places)
        return onward and not (self.question or self.attempt or self.has("detour"))

    def opens_with(self, kind: str) -> bool:
        return any(0 in it.places(kind) for it in self.sentences[:1])

    def does(self, kind: str) -> bool:
        return any(it.does(kind) for it in self.sentences)

    def first_named(self, people: Iterable[tuple[str, Iterable[str]]]) -> str | None:
        """Of these people, each with the words for them, the one who is mentioned first."""
        words = stemmed(self.text, self.language)
        found = (
            (place_of(stemmed(name, self.language), words, 0), person)
            for person, names in people
            for name in names
        )
        return min(((at, it) for at, it in found if at is not None), default=(0, None))[1]

    def shares(self, text: str) -> int:
        """How many telling words it has in common with a text."""
        return len(stems(self.text, self.language) & stems(text, self.language))

    def hits(self, keywords: str) -> Iterator["Hit"]:
        """Each keyword that it has, once."""
        for wanted, phrase in {stemmed(it, self.language): it for it in phrases(keywords)}.items():
            telling = len(stems(phrase, self.language))
            for sentence in self.sentences:
                place = place_of(wanted, sentence.words, _MOST_SKIPPED if telling > 1 else 1)
                # "My gun" is not the gun that the adventure has hidden.
                if place is None or (telling and sentence.is_one_of(place - 1, "mine")):
                    continue
                # What is said on the way to a question matters less than the question.
                aside = sentence.spoken and not sentence.asks and self.question
                yield Hit(sentence, place, (len(wanted) + telling) / (4 if aside else 2), wanted)
                break


class Hit(NamedTuple):
    sentence: Sentence
    place: int
    weight: float
    """How much it shows."""
    keyword: Stems


def names_of(name: str) -> list[str]:
    """A person may be called by any capitalized word of their name, but for a short title."""
    words = [it for it in re.findall(r"\w{3,}(?![\w.])", name) if it[0].isupper()]
    return [name, *(it for it in words if it.casefold() not in ("the", "los", "las"))]


@lru_cache(maxsize=512)
def read(text: str, language: str, name: str = "", attempt: bool = False) -> Reading:
    """`name` is the writer's character."""
    pieces, found = _QUOTED.split(text), []
    quotes, third_person = len(pieces) > 1, False
    for number, piece in enumerate(pieces):
        for match in _SENTENCE.finditer(piece or ""):
            sentence = _sentence(match[0].strip(), language)
            if not sentence.words:
                continue
            if number % 3:
                found.append(replace(sentence, spoken=True))
                continue
            # After "Ada kneels", the "She" of the next sentence is Ada.
            third_person = _opens_with(sentence, name) or (
                third_person and sentence.is_one_of(0, "he_or_she")
            )
            own = 0 if attempt or third_person else _own_from(sentence)
            sentence = replace(sentence, own_from=own)
            found.append(replace(sentence, spoken=_is_spoken(sentence, quotes, attempt)))
    return Reading(text, language, tuple(found), quotes, attempt)


def _sentence(text: str, language: str) -> Sentence:
    clauses = [stemmed(it, language) for it in _PAUSE.split(text)]
    if clauses[1:] and clauses[0] in listed("fillers", language):
        del clauses[0]  # "Well, who are you?" is not about a well.
    pauses = tuple(accumulate(map(len, clauses[:-1])))
    sentence = Sentence(text, tuple(chain(*clauses)), language, False, pauses)
    if left := re.search(listened_for(language)["delegating"], text):
        start, end = (len(stemmed(text[:it], language)) for it in left.span())
        sentence = replace(sentence, delegated=range(start, end))
    # On a phone, a question is often typed without its mark.
    inverted = sentence.is_one_of(0, "auxiliaries") and listed("subjects", language)
    unmarked = text[-1:].isalpha() and (inverted or sentence.is_one_of(0, "open_question"))
    return replace(sentence, text=f"{text}?") if unmarked else sentence


def _opens_with(sentence: Sentence, name: str) -> bool:
    return sentence.words[:1] in [stemmed(it, sentence.language)[:1] for it in names_of(name)]


def _own_from(sentence: Sentence) -> int | None:
    if not listed("subjects", sentence.language):
        return None if sentence.is_one_of(0, "determiners") else 0
    commands = any(0 in sentence.places(it) for it in (*SKILLS, "looking", "searching"))
    if commands:
        return 0
    return next(iter(sentence.places("subjects")), None)


def _is_spoken(sentence: Sentence, quotes: bool, attempt: bool) -> bool:
    if "?" in sentence.text:
        return True
    if quotes:  # A bare "I ask" only says who spoke the quotation.
        return sentence.does("asking") and any(map(sentence.places, ("open_question", "about")))
    if sentence.does("asking") or sentence.does("telling"):
        return True
    if attempt or sentence.text.startswith("*"):
        return False
    if 0 in sentence.places("stating") and not any(map(sentence.does, (*_RISKS, "trying"))):
        return True
    if sentence.places("you") or any(0 in sentence.places(it) for it in ("greeting", "asking")):
        return True
    if sentence.own_from is not None and listed("subjects", sentence.language):
        return False
    called = re.search(r"^¡|^\w+,|, [A-Z]\w+\W*$|!$", sentence.text) or sentence.commands
    return bool(called) and not sentence.is_one_of(0, "narrating")
