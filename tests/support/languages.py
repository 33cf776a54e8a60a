"""A pseudo-language, added to a copy of the project as a translator would: with files alone.

Its text is the English, 40% longer, with an accent on every vowel. So a plain vowel on a page
belongs to a word that was not translated. It takes the code of Greek, whose lists and dates have no
Latin letters.
"""

import re
import shutil
import subprocess
from pathlib import Path

import msgspec
from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po

from gloaming.engine.translation import Language

ROOT = Path(__file__).parents[2]
PSEUDO = "el"
_ACCENTS = str.maketrans("aeiouAEIOU", "áéíóúÁÉÍÓÚ")
_KEPT = re.compile(r"(\{\w+\}|</?\w+>|\]\([^)]*\)|`[^`]*`)")
_TEXT = re.compile(r'"""[^"]*"""|"(?:[^"\\\n]|\\.)*"')


def accented(text):
    parts = _KEPT.split(text)
    return "".join(it if place % 2 else it.translate(_ACCENTS) for place, it in enumerate(parts))


def pseudo(text):
    owed = 0.0

    def longer(found):
        nonlocal owed
        owed += 0.4 * len(found[0])
        extra, owed = round(owed), owed - round(owed)
        return found[1] + ("ne" * 9)[:extra] + found[2]

    parts = _KEPT.split(text)
    parts[::2] = (re.sub(r"([A-Za-z]+)([ ,.:]*)", longer, it) for it in parts[::2])
    return accented("".join(parts))


def _catalog(template, code, real=None):
    """With pseudo-text wherever the real catalogue has nothing."""
    made = Catalog(code, fuzzy=False)
    known = read_po(real.open("rb")) if real and real.exists() else Catalog()
    made._num_plurals, made._plural_expr = 2, "(n != 1)"
    for it in read_po(template.open("rb")):
        if it.id:
            had = known.get(it.id, it.context)
            text = tuple(map(pseudo, it.id)) if it.pluralizable else pseudo(it.id)
            done = had and had.string and all(had.string)
            made.add(it.id, had.string if done else text, context=it.context)
    return made


def _write(template, code, path):
    catalog = _catalog(template, code, path if code != PSEUDO else None)
    path.parent.mkdir(exist_ok=True)
    with path.open("wb") as file:
        write_po(file, catalog, None)


def _content(path):
    """Lower-case words with no space may be ids, so they stay. Lengths have limits, so they do."""
    words = _TEXT.sub(
        lambda it: accented(it[0]) if re.search("[A-Z ]", it[0]) else it[0], path.read_text("utf-8")
    )
    (path.parent / PSEUDO).mkdir(exist_ok=True)
    (path.parent / PSEUDO / path.name).write_text(words, "utf-8")


def translated_copy(folder):
    """The package, with the pseudo-language and with any gap in Spanish filled by it."""
    package = folder / "src/gloaming"
    shutil.copytree(ROOT / "src/gloaming", package)
    for template in package.glob("locale/*.pot"):
        for code in (PSEUDO, "es"):
            _write(template, code, template.parent / code / f"{template.stem}.po")
    for pattern in ("*.toml", "packs/*.toml", "lists/*.toml"):
        for path in list(package.glob(f"games/*/content/{pattern}")):
            _content(path)
    return {"PYTHONPATH": str(folder / "src")}


def words_kept(folder):
    """What the pseudo-language leaves as it is: the ids in its content, and code in rulebooks."""
    content = folder.glob(f"src/gloaming/games/*/content/**/{PSEUDO}/*.toml")
    kept = [it for path in content for it in re.findall('"([a-z-]+)"', path.read_text("utf-8"))]
    for path in folder.glob("src/gloaming/games/*/rulebook.md"):
        kept += re.findall("`(.*?)`", path.read_text("utf-8"))
    return set(re.findall("[a-z]+", " ".join(kept)))


def build_client(folder):
    client = folder / "client"
    shutil.copytree(ROOT / "client", client, ignore=shutil.ignore_patterns("node_modules"))
    (client / "node_modules").symlink_to(ROOT / "client/node_modules")
    for code in (PSEUDO, "es"):
        _write(client / "locales/client.pot", code, client / f"locales/{code}.po")
    subprocess.run(
        [shutil.which("npm"), "run", "build", "--", "--logLevel=warn"], cwd=client, check=True
    )


def untranslated(text, allowed=()):
    """The words that have a plain vowel."""
    words = re.findall(r"[^\W\d_]{2,}", text)
    return {it for it in words if re.search("(?i)[aeiou]", it) and it.lower() not in allowed}


def _spanish():
    with (ROOT / "src/gloaming/locale/es/gloaming.po").open("rb") as file:
        return Language(read_po(file))


_SPANISH = _spanish()
_PHRASES = msgspec.json.Encoder(enc_hook=lambda it: (str(it), it.phrase))


def in_every_language(value):
    """For tests of secrecy. Messages are equal if their English is, whatever else they carry."""
    return _PHRASES.encode(value), _SPANISH.encode(value)
