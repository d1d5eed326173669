"""Notes which English each translation was made from, so that a test can tell when that has changed.

Run it with a language and the messages that you have just translated, or with no messages for a new language.
"""

import argparse
import hashlib
import json
from pathlib import Path

from fluent.syntax import FluentParser, FluentSerializer
from fluent.syntax.ast import Message

FOLDER = Path(__file__).parents[1] / "assets" / "languages"


def english_hashes() -> dict[str, str]:
    """A short hash of each English message, without its comment."""
    hashes = {}
    for file in sorted((FOLDER / "en").glob("*.ftl")):
        for entry in FluentParser(with_spans=False).parse(file.read_text("utf-8")).body:
            if isinstance(entry, Message):
                entry.comment = None
                text = FluentSerializer().serialize_entry(entry)
                hashes[entry.id.name] = hashlib.sha256(text.encode()).hexdigest()[:6]
    return hashes


def noted_hashes(language: str) -> dict[str, str]:
    file = FOLDER / language / "translated-from.json"
    return json.loads(file.read_text("utf-8")) if file.exists() else {}


def outdated(noted: dict[str, str], english: dict[str, str]) -> list[str]:
    """The messages whose English is not what was translated."""
    return [key for key in english if noted.get(key) != english[key]]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("language")
    parser.add_argument("messages", nargs="*")
    arguments = parser.parse_args()
    english = english_hashes()
    if unknown := set(arguments.messages) - set(english):
        parser.error(f"English has no message {', '.join(sorted(unknown))}")
    noted = noted_hashes(arguments.language) | {key: english[key] for key in arguments.messages or english}
    kept = {key: noted[key] for key in sorted(english) if key in noted}
    file = FOLDER / arguments.language / "translated-from.json"
    file.write_text(json.dumps(kept, indent=0) + "\n", "utf-8")


if __name__ == "__main__":
    main()
