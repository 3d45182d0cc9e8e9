"""The grammar of a line, which `fast/scan_lines.py` follows too.

    line    = [number] part {part} [comment]
    part    = ["|" | "vs"] [name] cards     a hand; or the board, if its name is "board"
            | "/" cards                     the board, which is then last
    number  = "3." | "3)" | "#3" | a bullet
    name    = words that are not cards, then ": " or "="
    comment = "#" or "//", and the rest of the line

So `3. Ann: Ah Kd vs Bo: As Qc / Ac 7d 2h // a note` has a number, three parts and a comment.
The tests in `test_two_paths.py` hold this reader and the compiled one equal.
"""

from __future__ import annotations

import re
from functools import cache

from ..cards.spellings import (
    ANY_CARD,
    EMOJI_SELECTORS,
    SEPARATORS,
    SPACES,
    parse_cards,
    split_words,
)
from ..errors import DealError, quoted
from .rows import Shown, Status

BULLETS = "-*•"
BOARD = "board"

_SEPARATORS = re.escape(SEPARATORS)
_STOPS = f"{_SEPARATORS}|/#"  # where a word ends
_NAME_END = f"(?:=|:[{SPACES}]|:\\Z)"
_NAME_LETTER = f"(?:[^{_STOPS}=]|[#](?=[0-9]))"
_NAME_WORD = f"(?!{ANY_CARD}++(?!{_NAME_LETTER}))(?:{ANY_CARD}|{_NAME_LETTER})++"
_NAME_GAP = f"(?:(?!{_NAME_END})[{_SEPARATORS}])*+"
_NUMBER = f"#?[0-9]+[.)]|#[0-9]++(?![^{_STOPS}])|[{BULLETS}][{SPACES}]"
# Whole words of cards, and what comes after them.
_STEP = f"""(?P<cards> (?: [{_SEPARATORS}] | {ANY_CARD}++ (?![^{_STOPS}]) )*+ ) (?:
      (?P<end> \\Z | \\# | // )
    | (?P<slash> / )
    | \\| | [vV][sS]\\.?[{SPACES}]
    | (?P<name> (?:{_NAME_WORD}{_NAME_GAP})++ ) {_NAME_END}
    | (?P<stray> [^{_STOPS}]+ ) )"""
_needs_grammar = re.compile(rf"[#/|=.)vV{BULLETS[::-1]}]|:[{SPACES}]|:\Z").search


@cache
def _patterns() -> tuple[re.Pattern[str], re.Pattern[str]]:
    """Compiled on first use: a small file of bare cards would wait longer for them than for all."""
    return re.compile(_NUMBER), re.compile(_STEP, re.VERBOSE)


def read_hand(line: str) -> Shown | Status:
    """One hand, with or without a board."""
    if not _needs_grammar(line):
        return Shown([line]) if line.strip(SEPARATORS) else Status.EMPTY_ROW
    shown = _read(line)
    if isinstance(shown, Status):
        return shown
    if len(shown.hands) != 1:
        raise DealError(
            f"a line holds one hand, not {len(shown.hands)}; showdown --file settles deals"
        )
    return shown


def read_deal(line: str) -> Shown | Status:
    """Several hands, and any board. Names count only where every hand has one."""
    shown = _read(line)
    if isinstance(shown, Status):
        return shown
    if len(shown.hands) == 1 and shown.board is None:
        return _two_fives(str(shown.hands[0]))
    return shown if all(shown.names) else shown._replace(names=())


def read_bare_cards(line: str) -> Shown:
    """A line with no number, name or comment, as in a classroom."""
    return Shown([line])


def _read(line: str) -> Shown | Status:
    number, step = _patterns()
    numbered = number.match(line)
    parts: list[tuple[str, str]] = []
    name, after_slash = "", False
    for found in step.finditer(line, numbered.end() if numbered else 0):
        cards, next_name = found["cards"].strip(SEPARATORS), (found["name"] or "").strip(SPACES)
        if found["stray"]:
            parse_cards(found["stray"])  # which says what is wrong with it
        if next_name and not cards and not name:
            name = next_name
            continue
        parts.append((name, cards))
        if found["end"] is not None:
            break
        if after_slash:
            raise DealError("the board comes last, after a single /")
        if next_name and not all(map(_is_digits, split_words(next_name)[1:])):
            # Its first word could be a mistyped card of the hand before.
            raise DealError(f"put | before {quoted(next_name)} if all of it is a name")
        after_slash = bool(found["slash"])
        name = BOARD if after_slash else next_name
    if parts == [("", "")] and not numbered:
        return Status.COMMENT if found["end"] else Status.EMPTY_ROW

    parse_cards(" ".join([cards for _, cards in parts]))  # all in one order, along the whole line
    boards = [cards for name, cards in parts if name.lower() == BOARD]
    hands = [(name, cards) for name, cards in parts if name.lower() != BOARD]
    if len(boards) > 1:
        raise DealError("a line has one board")
    if not all(cards for _, cards in hands):
        raise DealError("a hand is empty")
    board = boards[0] if boards else None
    return Shown([cards for _, cards in hands], board, [name for name, _ in hands])


def _is_digits(word: str) -> bool:
    return word.isascii() and word.isdigit()


def _two_fives(text: str) -> Shown:
    """Ten cards are two hands of five, unless their spacing groups them in another way."""
    cards = parse_cards(text)
    gaps = [re.sub(f"[{EMOJI_SELECTORS}]", "", gap) for gap in re.split(ANY_CARD, text)[1:-1]]
    if len(cards) != 10 or len({*gaps[:4], *gaps[5:]}) > 1:
        raise DealError(
            "put | between the hands and / before the board, "
            "unless the line is two hands of five evenly spaced cards"
        )
    return Shown([cards[:5], cards[5:]])
