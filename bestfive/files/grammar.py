"""The grammar of a line, which `fast/scan_lines.py` follows too.

    line    = [number] part {part} [comment]
    part    = ["|" | "vs"] [name] cards     a hand, unless its name is one of `BOARD_NAMES`
            | "/" cards                     board cards, which no hand may follow
    number  = "3." | "3)" | "(3)" | "#3" | a bullet
    name    = words that are not cards, then ": " or "="
    comment = "#" or "//", and the rest of the line

So `3. Ann: Ah Kd vs Bo: As Qc / Ac 7d 2h // a note` has a number, three parts and a comment.
Board cards add up street by street, and a second flop begins a second board.
The tests in `test_two_paths.py` hold this reader and the compiled one equal.
"""

from __future__ import annotations

import re
from functools import cache

from ..cards.spellings import (
    ANY_CARD,
    EMOJI_SELECTORS,
    RANKS,
    SEPARATORS,
    SPACES,
    find_cards,
    parse_cards,
)
from ..errors import CardError, DealError, quoted
from .rows import Shown, Status

BULLETS = "-*•"
BOARD_NAMES = "board", "community", "flop", "turn", "river"

_SEPARATORS = re.escape(SEPARATORS)
_STOPS = f"{_SEPARATORS}|/#"  # where a word ends
_NAME_END = f"(?:=|:[{SPACES}]|:\\Z)"
_NAME_LETTER = f"(?:[^{_STOPS}=]|[#](?=[0-9]))"
_NAME_WORD = f"(?!{ANY_CARD}++(?!{_NAME_LETTER}))(?:{ANY_CARD}|{_NAME_LETTER})++"
_NAME_GAP = f"(?:(?!{_NAME_END})[{_SEPARATORS}])*+"
_NUMBER = f"[#(]?[0-9]+[.)]|#[0-9]++(?![^{_STOPS}])|[{BULLETS}][{SPACES}]"
# Whole words of cards, and what comes after them.
_STEP = f"""(?P<cards> (?: [{_SEPARATORS}] | {ANY_CARD}++ (?![^{_STOPS}]) )*+ ) (?:
      (?P<end> \\Z | \\# | // )
    | (?P<slash> / )
    | \\| | [vV][sS]\\.?[{SPACES}]
    | (?P<name> (?:{_NAME_WORD}{_NAME_GAP})++ ) {_NAME_END}
    | (?P<stray> [^{_STOPS}]+ ) )"""
_has_marks = re.compile(r"[#/|=.)vV]|:\W|:\Z|\A\w\w\w+:").search  # of anything but bare cards
_PLAIN = f"(?:[{RANKS}][cdhs] ?)++"


@cache
def _plain_deal() -> re.Pattern[str]:
    return re.compile(rf"{_PLAIN}(?:\| ?{_PLAIN})++/ ?{_PLAIN}")


@cache
def _patterns() -> tuple[re.Pattern[str], re.Pattern[str]]:
    """Compiled on first use: a small file of bare cards would wait longer for them than for all."""
    return re.compile(_NUMBER), re.compile(_STEP, re.VERBOSE)


def read_hand(line: str) -> Shown | Status:
    """One hand, with or without a board."""
    if not _has_marks(line) and line[0] not in BULLETS:
        return Shown([line]) if line.strip(SEPARATORS) else Status.EMPTY_ROW
    shown = _read(line)
    if isinstance(shown, Status):
        return shown
    if len(shown.hands) > 1:
        raise DealError(
            f"a line holds one hand, not {len(shown.hands)}; showdown --file settles deals"
        )
    return shown


def read_deal(line: str) -> Shown | Status:
    """Several hands, and any board. Names count only where every hand has one."""
    if _plain_deal().fullmatch(line):  # as in "AhKd | AsQc / Ac7d2h", which needs no grammar
        hands, board = line.split("/")
        return Shown([hand.strip() for hand in hands.split("|")], [board.strip()])
    shown = _read(line)
    if isinstance(shown, Status):
        return shown
    if len(shown.hands) == 1 and not shown.boards:
        return _two_fives(str(shown.hands[0]))
    return shown if all(shown.names) else shown._replace(names=())


def read_bare_cards(line: str) -> Shown:
    """A line with no number, name or comment, as in a classroom."""
    return Shown([line])


def _read(line: str) -> Shown | Status:
    parts = _parts(line)
    if isinstance(parts, Status):
        return parts
    parse_cards(" ".join([cards for _, cards in parts]))  # all in one order, along the whole line
    hands, names, boards = [], [], list[str]()
    for name, cards in parts:
        if name.lower() not in BOARD_NAMES:
            _refuse_initials(name, cards)
            hands.append(cards)
            names.append(name)
        elif boards and min(len(find_cards(boards[-1])), len(find_cards(cards))) < 3:
            boards[-1] += f" {cards}"
        else:
            boards.append(cards)
    if not hands or not all(hands):
        raise DealError("a hand is empty")
    if len(boards) > 2:
        raise DealError(f"a deal has one board or two, not {len(boards)}")
    return Shown(hands, boards, names)


def _parts(line: str) -> list[tuple[str, str]] | Status:
    """The name and the cards of each part, or the status of a line that has none."""
    number, step = _patterns()
    numbered = number.match(line)
    parts: list[tuple[str, str]] = []
    name, after_slash = "", False
    for found in step.finditer(line, numbered.end() if numbered else 0):
        cards, next_name = found["cards"].strip(SEPARATORS), (found["name"] or "").strip(SPACES)
        if found["stray"]:
            _refuse_stray(found["stray"], line.startswith(":", found.end()))
        if next_name and not cards and not name:
            name = next_name
            continue
        parts.append((name, cards))
        if found["end"] is not None:
            break
        if after_slash and not found["slash"]:
            raise DealError("the board comes last, after a /")
        if next_name and not all(map(_is_digits, _name_words(next_name)[1:])):
            # Its first word could be a mistyped card of the hand before.
            raise DealError(f"put | before {quoted(next_name)} if all of it is a name")
        after_slash = bool(found["slash"])
        name = BOARD_NAMES[0] if after_slash else next_name
    if parts == [("", "")] and not numbered:
        return Status.COMMENT if found["end"] else Status.EMPTY_ROW
    return parts


def _refuse_stray(word: str, before_colon: bool) -> None:
    if before_colon and len(word) > 2:
        raise CardError(f"{quoted(word)} is not a card; if it is a name, put a space after its :")
    parse_cards(word)  # which says what is wrong with it


def _refuse_initials(name: str, cards: str) -> None:
    """In `AD: 9d 9c` and `AK: 9d 9c`, the start may be a player's initials, or cards."""
    if not name and cards[:2].isalpha() and cards[2:4] == ": " and cards.count(":") == 1:
        name = cards[:2]
    elif not re.fullmatch(f"(?![0-9]+$)[{RANKS}]{{2}}[so]?", name):
        return
    raise DealError(f"{quoted(name)} could be a name or cards; write a longer name, or drop it")


def _name_words(name: str) -> list[str]:
    return re.findall(f"(?:{ANY_CARD}|[^{_SEPARATORS}])+", name)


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
