"""The names and things that a player brings into the story, and what they are looking for."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Literal, TypeAlias, get_args

from gloaming.engine import SeatId
from gloaming.engine.conversation import Conversation
from gloaming.games.texarkana.bots.reading import Reading, Sentence, listed, phrases, read, stemmed
from gloaming.games.texarkana.content.ideas import listened_for
from gloaming.games.texarkana.views.types import TexarkanaView
from gloaming.writing.stems import Word, stems, words_in

_Kind: TypeAlias = Literal["object", "name", "sought", "attended", "raised", "passing"]

_LONGEST = 40
_MOST_WORDS = 3
_ASKED = 2
"""What asking after something counts for. One mention in passing does not make it a goal."""


@dataclass(frozen=True, slots=True)
class Topics:
    """Each is worded as it would be said back: "my brother" is "your brother"."""

    sought: str = ""
    """A name, a relative, or something that they say they are looking for."""
    thing: str = ""
    """Anything else that the post mentions."""
    raised: tuple[str, ...] = ()
    """The things that it is the first to speak of, such as "a fever"."""


def of_post(
    view: TexarkanaView, conversation: Conversation, seat: SeatId, reading: Reading
) -> Topics:
    """After a post about somebody, "he" or "this man" means them."""
    known, found = _known(view, conversation), list(_history(view, conversation, seat))
    topics = _topics(reading, known)
    if sought := topics.sought or next((it for _, it, of in found if of.text == reading.text), ""):
        return Topics(_as_named(sought, found), topics.thing)
    words = set(stemmed(reading.text, view.language))
    again = [it for _, it, _ in found if not it.islower() and stems(it, view.language) & words]
    if noun := stems(wanted(reading), view.language):
        again += [it for _, it, _ in found if noun <= stems(it, view.language)]
    mine = [it.step for it in conversation.posts if it.seat == seat][-4:]
    him = any(it.places("him") for it in reading.sentences if it.asks)
    recent = [it for step, it, _ in found if him and step in mine]
    # What answers a question about them is about them too.
    last = [it for it in conversation.posts if not it.by_person and it.text[-1:] == "?"][-1:]
    asked = [
        it.text for it in last if it in conversation.posts[-2:] and (him or not reading.question)
    ]
    answers = [it for _, it, _ in found if any(it in text for text in asked)]
    telling = not (
        reading.skills
        or reading.commands
        or reading.does("looking")
        or reading.opens_with("subjects")
    )
    meant = (*(answers if telling else ()), *recent, *again)
    return Topics(_as_named(meant[-1], found) if meant else "", topics.thing)


def goal(view: TexarkanaView, conversation: Conversation, seat: SeatId) -> str:
    """What this player has asked after most, in any scene."""
    found = list(_history(view, conversation, seat))
    counts = Counter[str]()
    for _, sought, reading in found:
        asked = reading.question or reading.has("seeking")
        counts[_as_named(sought, found)] += _ASKED if asked else 1
    return next((it for it, count in counts.most_common(1) if count >= _ASKED), "")


def wanted(reading: Reading) -> str:
    """What a search is for, as "the key" in "I search the wagon for a key"."""
    for sentence in (it for it in reading.acts if it.does("searching")):
        text, language = sentence.text, sentence.language
        words = words_in(text, language, common=True)
        for place, word in enumerate(words):
            owner = _said_back(language).get(text[word.start : word.end].lower())
            nouns = _nouns(sentence, words, place)[:_MOST_WORDS]
            named = nouns and not _among(nouns[-1], "dull", language)
            if owner and named and _follows(words, place, "wanting", language):
                return f"{owner} {text[nouns[0].start : nouns[-1].end]}"
    return ""


def taken(reading: Reading, sought: str) -> str:
    """What is stolen, or what they came for if they now pick it up."""
    language = reading.language
    for sentence in reading.acts:
        if sentence.does("taking") or sentence.does("stealing"):
            owned = _belonging(sought, language) or (sought.islower() and sought.split()[-1])
            if owned and stems(owned, language) & stems(reading.action, language):
                return sought
        words = words_in(sentence.text, language, common=True)
        for place, word in enumerate(words):
            owner = _said_back(language).get(sentence.text[word.start : word.end].lower())
            nouns = _nouns(sentence, words, place)[:_MOST_WORDS]
            stolen = sentence.does("stealing") and _follows(words, place, "stealing", language)
            if owner and nouns and stolen and not _among(nouns[-1], "dull", language):
                return f"{owner} {sentence.text[nouns[0].start : nouns[-1].end]}"
    return ""


def _belonging(text: str, language: str, name: str = r"[A-Z]\w+") -> str:
    """The thing in "Ruth's fiddle"."""
    match = re.search(listened_for(language)["belonging"].replace("NAME", name), text)
    word = words_in(match["thing"], language) if match else []
    plain = word and not any(_among(word[-1], it, language) for it in ("dull", "ends", "traces"))
    return match["thing"] if match and plain else ""


def _as_named(sought: str, found: list[tuple[int, str, Reading]]) -> str:
    """Once they have written "my brother Caleb", their brother is Caleb. So is Caleb Crane."""
    language = found[0][2].language if found else "en"
    owned = [(it, thing) for _, it, _ in found if (thing := _belonging(it, language))]
    if _belonging(sought, language):
        return sought
    if sought[0].isupper():
        # Somebody who was first spoken of as the owner of a thing stands for that thing.
        named = [it for _, it, _ in found if sought in re.findall(r"\w+", it)]
        if named and named[0] in dict(owned):
            return named[0]
        return max((it for it in named if it not in dict(owned)), key=len, default=sought)
    if whose := next((it for it, thing in owned if thing.split()[-1] == sought.split()[-1]), ""):
        return whose
    fuller = (it for _, it, _ in found if it[0].islower() and {*sought.split()} < {*it.split()})
    sought = next(fuller, sought)  # "The fiddle" is "the red fiddle".
    noun = re.escape(sought.split()[-1])
    for _, name, reading in found:
        if name[0].isupper() and re.search(
            rf"{noun}\W+(?:\w+\W+){{0,3}}{re.escape(name)}", reading.text
        ):
            return name
    return sought


def _history(
    view: TexarkanaView, conversation: Conversation, seat: SeatId
) -> Iterator[tuple[int, str, Reading]]:
    """Each post that is about something of theirs. A thing becomes that when they return to it."""
    known, raised = _known(view, conversation), dict[str, str]()
    name = "".join(it.character.sheet.name for it in view.posse if it.seat == seat and it.character)
    for post in (*conversation.earlier, *conversation.posts):
        if post.seat == seat and post.by_person:
            reading = read(post.text, view.language, name)
            topics = _topics(reading, known)
            said = (stem for it in reading.sentences if it.spoken for stem in it.words)
            if sought := topics.sought or next((raised[it] for it in said if it in raised), ""):
                yield post.step, sought, reading
            raised |= {stemmed(it, view.language)[-1]: it for it in topics.raised}


def _known(view: TexarkanaView, conversation: Conversation) -> frozenset[str]:
    """The stems of the names that the story had already."""
    sheets = [it.character.sheet for it in view.posse if it.character]
    texts = [f"{it.name} {it.moniker}" for it in sheets] + [it.name for it in view.fallen]
    texts += [talent for it in sheets for talent in (*it.traits, *it.invocations)]
    if scene := view.scene:
        texts += [scene.title, scene.opening, *(it.name for it in scene.cast)]
    if story := view.screen and view.screen.story:
        texts += [story.title, story.synopsis, story.force.name]
        texts += [it.name for it in view.screen.foes] if view.screen else []
        texts += [it.success for it in story.page.tests] if story.page else []
        texts += [it.text for it in story.page.clues if not it.stand_in] if story.page else []
    known, theirs = _names_in(" ".join(texts), view.language), set[str]()
    # A companion cannot see the adventure, and learns its names as the Dealer says them.
    for post in () if view.screen else conversation.posts:
        if post.by_person:
            theirs |= stems(post.text, view.language)
        elif post.seat == view.dealer:
            known |= {it for it in _names_in(post.text, view.language) if it[0] != " "} - theirs
    return known


@lru_cache(maxsize=64)
def _names_in(text: str, language: str) -> frozenset[str]:
    """With the common words too, each after a space, which tell the adventure's own things."""
    words = words_in(text, language)
    return frozenset(it.stem if text[it.start].isupper() else f" {it.stem}" for it in words)


@lru_cache(maxsize=1024)
def _topics(reading: Reading, known: frozenset[str]) -> Topics:
    found: dict[_Kind, list[str]] = {it: [] for it in get_args(_Kind)}
    # What is asked about comes first.
    for sentence in sorted(reading.sentences, key=lambda it: not it.asks):
        words = words_in(sentence.text, reading.language, common=True)
        names, riddles = _names(sentence, words, known), _riddles(sentence, words)
        things = (*_objects(sentence, words), *_phrases(sentence, words, known))
        for kind, phrase in (*names, *riddles, *things):
            # A question is not answered with a remark about some other sentence.
            if kind not in ("attended", "passing") or sentence.asks or not reading.question:
                found[kind].append(phrase)
    passing = [] if reading.does("looking") else found["passing"]
    sought = (*found["object"], *found["name"], *found["sought"], "")[0]
    asked = " ".join(it.text for it in reading.sentences if it.asks)
    raised = [it for it in found["raised"] if not asked or it.split()[-1] in asked]
    thing = (*found["attended"], *raised, *passing, "")[0]
    return Topics(sought, thing, tuple(found["raised"]))


def _among(word: Word, kind: str, language: str) -> bool:
    return (word.stem,) in listed(kind, language)


def _follows(words: list[Word], place: int, kind: str, language: str) -> bool:
    before = tuple(it.stem for it in words[:place])
    return any(before[-len(it) :] == it for it in listed(kind, language))


def _names(
    sentence: Sentence, words: list[Word], known: frozenset[str]
) -> Iterator[tuple[_Kind, str]]:
    """Each run of capitalized words that is new to the story. A place is not looked for."""
    text, language, place = sentence.text, sentence.language, 0
    while place < len(words):
        end = place
        while end < len(words) and _is_capitalized(text, words[end]):
            end += 1
            if end < len(words) and text[words[end - 1].end : words[end].start].strip(". "):
                break
        run = [it for it in words[place:end] if not _among(it, "not_names", language)]
        # Any word has a capital at the start of a sentence.
        if run and run[0] is words[0] and not _opens_with_name(sentence, words, end):
            run = run[1:]
        new = run and not any(it.stem in known for it in run)
        if new and not _follows(words, place, "introducing", language):
            name = re.sub(r"['’]s$", "", text[run[0].start : run[-1].end])
            if thing := _belonging(text, language, re.escape(name)):
                owned = listened_for(language)["owned"].format(name=name, thing=thing)
                after = any(map(sentence.places, ("seeking", "searching", "stealing", "taking")))
                yield "attended" if sentence.acts and not after else "name", owned
            elif len(name) <= _LONGEST:
                yield "passing" if _follows(words, place, "places", language) else "name", name
        place = max(end, place + 1)


def _is_capitalized(text: str, word: Word) -> bool:
    written = text[word.start : word.end]
    return bool(word.weight) and written[0].isupper() and not written.isupper()


def _opens_with_name(sentence: Sentence, words: list[Word], end: int) -> bool:
    """As in "Caleb Marsh." The first word is otherwise taken for an ordinary one."""
    return end == len(words) == 2 and "!" not in sentence.text and "?" not in sentence.text


@cache
def _said_back(language: str) -> dict[str, str]:
    return dict(it.split(" > ") for it in phrases(listened_for(language)["said_back"]))


def _riddles(sentence: Sentence, words: list[Word]) -> Iterator[tuple[_Kind, str]]:
    """As in "I came to find out who shot my father"."""
    text, language = sentence.text, sentence.language
    mine = phrases(listened_for(language)["mine"])
    for place, word in enumerate(words):
        if _among(word, "riddles", language) and _follows(words, place, "solving", language):
            riddle = re.split(r"[,.!?]", text[word.start :])[0]
            personal = any(_among(it, "subjects", language) for it in words[place:])
            # "What made it" would mean nothing in a later scene.
            vague = _among(words_in(riddle, language, common=True)[-1], "pronouns", language)
            if len(riddle) <= _LONGEST and not (personal or vague):
                turned = (_said_back(language)[it] if it in mine else it for it in riddle.split())
                yield "sought", " ".join(turned)


def _objects(sentence: Sentence, words: list[Word]) -> Iterator[tuple[_Kind, str]]:
    """In "Ruth is dead, and I came for her fiddle", it is not Ruth who is looked for."""
    language = sentence.language
    for place, word in enumerate(words):
        if _among(word, "theirs", language) and _follows(words, place, "seeking", language):
            nouns = _nouns(sentence, words, place)[:_MOST_WORDS]
            if nouns and nouns[-1].weight == 1 and not _among(nouns[-1], "dull", language):
                thing = sentence.text[nouns[0].start : nouns[-1].end]
                yield "object", listened_for(language)["unowned"].format(thing=thing)


def _phrases(
    sentence: Sentence, words: list[Word], known: frozenset[str]
) -> Iterator[tuple[_Kind, str]]:
    """Each short noun phrase."""
    text, language = sentence.text, sentence.language
    for place, opener in enumerate(words):
        if not (owner := _said_back(language).get(text[opener.start : opener.end].lower())):
            continue
        nouns = _nouns(sentence, words, place)
        mine = _among(opener, "mine", language)
        if kin := [it for it in nouns if mine and _among(it, "kin", language)]:
            relative, owns = re.subn(r"['’]s$", "", text[nouns[0].start : kin[0].end])
            if not owns or _among(nouns[-1], "dull", language):
                yield "sought", f"{owner} {relative}"
                continue
        # After a subject comes its verb, and nothing shows where one ends and the other begins.
        subject = place in (0, *sentence.pauses) or _follows(words, place, "clauses", language)
        if not 0 < len(nouns) <= _MOST_WORDS or _among(nouns[-1], "dull", language):
            continue
        after = place + 1 + len(nouns)
        if after < len(words) and _among(words[after], "joins", language):
            nouns += _nouns(sentence, words, after)[:_MOST_WORDS]
        elif subject and len(nouns) > 1:
            continue
        phrase = f"{owner} {text[nouns[0].start : nouns[-1].end]}"
        theirs = not mine and not {nouns[-1].stem, f" {nouns[-1].stem}"}.isdisjoint(known)
        vague = nouns[-1].weight < 1
        if vague or len(phrase) > _LONGEST or _follows(words, place, "introducing", language):
            continue
        if not theirs and _follows(words, place, "seeking", language):
            yield "sought", phrase
        elif kind := _kind(sentence, place, new=not (mine or theirs)):
            yield kind, phrase


def _kind(sentence: Sentence, place: int, new: bool) -> _Kind | None:
    """A thing that is not new, such as "my hat", counts only if they attend to it."""
    if sentence.spoken and new:
        return "raised"
    if sentence.asks or _attends(sentence, place):
        return "attended"
    return "passing" if new else None


def _attends(sentence: Sentence, place: int) -> bool:
    kinds = filter(sentence.does, ("looking", "searching", "giving", "going", "spades"))
    return any(it < place for kind in kinds for it in sentence.places(kind))


def _nouns(sentence: Sentence, words: list[Word], place: int) -> list[Word]:
    """The words after this place, as far as punctuation or a word that cannot be part of a name."""
    nouns: list[Word] = []
    for before, word in zip(words[place:], words[place + 1 :], strict=False):
        joined = sentence.text[before.end : word.start] in (" ", "-")
        ending = listened_for(sentence.language)["not_nouns"]
        written = sentence.text[word.start : word.end].lower()
        # A word that has a stem of another shape, as "spoke" has, is a verb.
        irregular = written.isascii() and written[:3] != word.stem[:3]
        trailing = nouns and (irregular or re.search(ending, written))
        if trailing or not (joined and word.weight) or _among(word, "ends", sentence.language):
            break
        nouns.append(word)
    return nouns
