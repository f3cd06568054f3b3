"""Holds the screens that a user gets to read against what Python printed.

Each view is the screen at a wait. A row is new in the first view that shows it with its present
text. The new rows must say each printed line, in order, and nothing else.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from calcgen import stand_ins
from calcgen.simulator import Page, Row, RunResult
from calcgen.targets import Target
from calcgen.verify.transcript import PLACE_COLUMNS, Event, Transcript
from calcgen.verify.wording import Line, plain

_PASSABLE = ("pause", "key")
_COMPLEX = re.compile(r"\(-?\d[\d.e+-]*j\)|\b\d+j\b")  # its parts are floats with no ".0"
_LONG_WHOLE_NUMBER = re.compile(r"(?<![\d.])\d{11,}(?![\d.])")
_WRAP_SLACK = 2  # a row may end this much earlier than it has to


@dataclass(frozen=True)
class Difference:
    """The first place at which a calculator and Python part."""

    message: str
    python_line: int = 0
    listing_line: int = 0
    view: Page | None = None
    event: int = 0  # how many of Python's events agreed
    cut_short: bool = False  # whether all that the calculator showed was right, but it ended early


class _Parted(Exception):
    def __init__(self, message: str, view: Page, row: Row | None = None) -> None:
        self.message, self.view, self.row = message, view, row


def compare_screens(
    transcript: Transcript, run: RunResult, target: Target, lean: bool = False
) -> Difference | None:
    """The first difference in what is shown. How the run ended is for the caller to judge."""
    reader = _Reader(_with_echo_as_output(run), target, lean)
    events = [_with_stand_ins(event, target) for event in transcript.events]
    count, line = 0, 0
    try:
        for event in events:
            line = event.line
            reader.follow(event)
            count += 1
        line = 0
        reader.finish(waiting=transcript.ending == "needs-input")
    except _Parted as parted:
        listing_line = parted.row.line if parted.row else parted.view.line
        cut_short = reader.ends_within(events[count : count + 1])
        return Difference(parted.message, line, listing_line, parted.view, count, cut_short)
    return None


def _with_stand_ins(event: Event, target: Target) -> Event:
    if target.characters.issuperset(event.text + "".join(event.options)):
        return event
    room = PLACE_COLUMNS - event.cell[1] if event.kind == "place" else None
    text, *options = (stand_ins.shown(each, target)[:room] for each in (event.text, *event.options))
    return replace(event, text=text, options=tuple(options))


def _with_echo_as_output(run: RunResult) -> list[Page]:
    """A user takes all on the last screen for the program's output, bar the word Done.

    Where the graph screen is in front, no row can be read.
    """
    *earlier, last = (replace(view, rows=()) if view.graph else view for view in run.views)
    rows = (
        # The TI writes Done over the end of a row of placed text.
        replace(row, origin="output") if row.origin == "system" and row.text[-4:] != "Done" else row
        for row in last.rows
    )
    read = [view for view in earlier if not view.is_timed]
    return [*read, replace(last, rows=tuple(rows)) if run.status == "finished" else last]


def new_rows(views: list[Page]) -> list[list[Row]]:
    """For each view, the rows of output that no earlier view showed."""
    seen: dict[int, str] = {}
    fresh = []
    for view in views:
        rows = [row for row in view.rows if row.origin == "output" and row.text]
        fresh.append([row for row in rows if seen.get(row.serial) != row.text])
        seen.update((row.serial, row.text) for row in view.rows)
    return fresh


def shortens_whole_numbers(transcript: Transcript, run: RunResult) -> bool:
    """Whether a whole number that Python prints in full is shown with an exponent."""
    long = _LONG_WHOLE_NUMBER.findall(_COMPLEX.sub(" ", " ".join(transcript.lines)))
    if not long:
        return False
    shown = "".join(row.text.strip() for rows in new_rows(run.views) for row in rows)
    return any(number not in shown for number in long)


def keys_with_enters(transcript: Transcript) -> list[str]:
    """The program's keys, and an ENTER for each wait over placed text.

    The Casio's own pause writes on the screen, so those waits read the keyboard instead.
    """
    keys, pressed = [], iter(transcript.keys)
    placed = unread = False
    for event in transcript.events:
        if event.kind == "key":
            keys.append(next(pressed))
        elif placed if event.kind == "pause" else unread and event.kind not in ("place", "clear"):
            keys.append("enter")
        unread = event.kind == "place"
        placed = unread or (placed and event.kind in _PASSABLE)
    return keys


class _Reader:
    """Walks through the views as a user would, one of Python's events at a time."""

    def __init__(self, views: list[Page], target: Target, lean: bool) -> None:
        self._views, self._target, self._lean = views, target, lean
        self._unread = new_rows(views)
        self._at = 0  # the first view whose wait is not over
        self._placed: dict[object, Event] = {}
        self._placed_unread = False
        self._beneath: dict[int, str] = {}  # by serial: lines that placed text may lie over

    @property
    def _view(self) -> Page:
        return self._views[self._at]

    def follow(self, event: Event) -> None:
        if event.kind == "picture":
            return
        if event.kind == "place":
            spot = (event.cell, len(event.text), event.options and event.text)
            self._placed.pop(spot, None)
            self._placed[spot] = event
        elif event.kind == "clear":
            self._placed.clear()
            self._beneath.clear()
        elif event.kind in _PASSABLE:
            self._wait(event)
        else:
            if self._placed_unread:
                self._find_placed()
            self._placed.clear()
            {"line": self._line, "prompt": self._prompt, "menu": self._menu}[event.kind](event)
        self._placed_unread = event.kind == "place"

    def finish(self, waiting: bool) -> None:
        if self._placed_unread:
            self._find_placed()
        if not waiting:
            self._go_to("end", "ends")

    def ends_within(self, events: list[Event]) -> bool:
        """Whether the calculator shows nothing more than the start of this event, if any."""
        if any(view.kind in ("prompt", "menu") for view in self._views[self._at :]):
            return False
        rows = [row.text for _, row in self._ahead()]
        if not rows or self._placed_unread:  # placed text may be half drawn
            return True
        lines = map(self._wanted, events)
        return any(line.is_begun_by(rows, self._target.columns) for line in lines)

    def _wanted(self, event: Event) -> Line:
        return Line(event.text, self._target, event.formatted, self._lean)

    def _skip_read_views(self) -> None:
        while not self._unread[self._at] and self._view.kind in _PASSABLE:
            self._at += 1

    def _refuse_unread(self) -> None:
        for row in self._unread[self._at]:
            message = f"the calculator shows {row.text.strip()!r}, which Python does not print here"
            raise _Parted(message, self._view, row)

    def _go_to(self, kind: str, python_does: str) -> None:
        self._skip_read_views()
        self._refuse_unread()
        self._require_kind(kind, python_does)

    def _require_kind(self, kind: str, python_does: str) -> None:
        if self._view.kind != kind:
            does = {"end": "has ended", "prompt": "asks for input", "menu": "shows a menu"}
            message = f"Python {python_does}, but the calculator {does[self._view.kind]}"
            raise _Parted(message, self._view)

    def _ahead(self) -> Iterator[tuple[int, Row]]:
        """The unread rows that the user reaches by only pressing ENTER, each with its view."""
        for at in range(self._at, len(self._views)):
            for row in self._unread[at]:
                yield at, row
            if self._views[at].kind not in _PASSABLE:
                return

    def _rows_for(self, text: str) -> list[tuple[int, Row]]:
        """Enough rows to hold this text, however its numbers are spelt."""
        rows, room = [], 2 * len(text) + self._target.columns
        for at, row in self._ahead():
            rows.append((at, row))
            if row.text.split() == text.split() or (room := room - len(row.text.strip())) < 0:
                break
        return rows

    def _take(self, rows: list[tuple[int, Row]]) -> None:
        for at, row in rows:
            self._at = at
            self._unread[at].remove(row)
            self._beneath[row.serial] = row.text

    def _line(self, event: Event) -> None:
        if not event.text.strip():
            return
        rows = self._rows_for(event.text)
        texts = [row.text for _, row in rows]
        wanted = self._wanted(event)
        count = wanted.rows_taken(texts, self._target.columns)
        if not rows:
            self._skip_read_views()
            raise _Parted(f"Python prints {event.text!r}, which is never on a screen", self._view)
        view, first = self._views[rows[0][0]], rows[0][1]
        if count is None:
            shown = _excerpt(texts, len(event.text), self._target.columns)
            message = f"Python prints {event.text!r}, but the calculator shows {shown}"
            raise _Parted(message, view, first)
        fills_rows = not wanted.breaks_freely and "  " not in plain(event.text)
        if fills_rows and self._breaks_early(texts[:count]):
            raise _Parted(f"the line {event.text!r} is broken where it would fit", view, first)
        if self._target.colours_text:
            for at, row in rows[:count]:
                _require_colour(event, row, self._views[at])
        self._take(rows[:count])

    def _breaks_early(self, rows: list[str]) -> bool:
        room = self._target.columns - _WRAP_SLACK
        return any(len(f"{row} {after.split()[0]}") <= room for row, after in pairwise(rows))

    def _prompt(self, event: Event) -> None:
        rows = list(self._ahead())
        self._take(rows)
        self._skip_read_views()
        if rows and self._view.kind != "prompt":
            self._unread[self._at] = [row for _, row in rows]  # they were no part of a prompt
        self._require_kind("prompt", f"asks {event.text!r}")
        own = _prompt_rows(self._view, self._target)
        texts = [row.text for _, row in rows] + own
        readings = [texts]
        if own and (own == ["?"] or self._target.dialect == "cg50") and own[-1].endswith("?"):
            readings.append([*texts[:-1], texts[-1][:-1]])  # the calculator's own question mark
        # Where the calculator's question mark stands alone, it may serve as the prompt's too.
        shortened = own == ["?"] and self._says(event.text.rstrip().removesuffix("?"), texts[:-1])
        if not shortened and not any(self._says(event.text, reading) for reading in readings):
            shown = " / ".join(map(repr, texts)) or "no prompt"
            message = f"Python asks {event.text!r}, but the calculator shows {shown}"
            raise _Parted(message, self._view, rows[0][1] if rows else None)
        self._at += 1

    def _says(self, text: str, rows: list[str]) -> bool:
        rows = [row for row in rows if row.strip()]
        if not rows or not text.strip():
            return not rows and not text.strip()
        return Line(text, self._target).rows_taken(rows, self._target.columns) == len(rows)

    def _menu(self, event: Event) -> None:
        self._go_to("menu", f"shows the menu {event.text!r}")
        wanted = [event.text, *(f"{n}:{option}" for n, option in enumerate(event.options, 1))]
        shown = [row.text for row in self._view.rows]
        for text, row in zip(wanted + [""] * len(shown), shown + [""] * len(wanted), strict=True):
            if plain(text).split() != plain(row).split():
                message = f"Python's menu has {text!r} where the calculator's has {row!r}"
                raise _Parted(message, self._view)
        self._at += 1

    def _wait(self, event: Event) -> None:
        while self._view.graph and self._view.kind == "pause" and event.kind == "key":
            self._at += 1  # a picture was shown
        if self._placed:
            self._find_placed()
        self._refuse_unread()
        if self._view.kind not in _PASSABLE:
            self._require_kind(event.kind, "waits for a key")
        self._at += 1

    def _find_placed(self) -> None:
        """Move to the view with the placed text; before it, the user may page through lines."""
        parted = self._placed_difference()
        while (
            (parted or self._shows_only_printed_lines())
            and not self._unread[self._at]
            and self._view.kind in _PASSABLE
        ):
            self._at += 1
            parted = self._placed_difference()
        if parted:
            raise parted
        self._unread[self._at] = []

    def _shows_only_printed_lines(self) -> bool:
        """A printed line may read the same as the text that is placed after it."""
        rows = [row for row in self._view.rows if row.origin == "output" and row.text]
        return bool(rows) and all(self._beneath.get(row.serial) == row.text for row in rows)

    def _placed_difference(self) -> _Parted | None:
        for index, row in enumerate(self._view.rows):
            events = [event for event in self._placed.values() if event.cell[0] == index]
            if not events and row.origin != "output":
                continue
            shown = plain(row.text)
            wanted = _overlay(plain(self._beneath.get(row.serial, "")), events, shown)
            if wanted != shown.replace("÷", "/").replace("×", "*") and wanted != shown:
                message = f"row {index + 1} should read {wanted!r}, but it reads {shown!r}"
                return _Parted(message, self._view, row)
        return None


def _overlay(text: str, events: list[Event], shown: str) -> str:
    for event in events:
        column = event.cell[1]
        spellings = [plain(each) for each in (event.text, *event.options)]
        rest = shown[column:].ljust(len(event.text))
        placed = next((each for each in spellings if rest.startswith(each)), spellings[0])
        text = text[:column].ljust(column) + placed + text[column + len(placed) :]
    return text.rstrip(" ")


def _prompt_rows(view: Page, target: Target) -> list[str]:
    """The newest prompt; the prompt rows above it are earlier prompts and their answers."""
    rows = [row.text for row in view.rows if row.origin == "prompt"]
    if target.dialect == "cg50":
        del rows[-1:]  # the answer has a row of its own
    if len(rows) > 1 and not rows[-1] and len(rows[-2]) == target.columns:
        del rows[-1]  # a prompt that fills its row moves the cursor to the next
    return rows[-1:]


def _require_colour(event: Event, row: Row, view: Page) -> None:
    colours = row.colours or ("black",) * len(row.text)
    for character, colour in zip(row.text, colours, strict=False):
        if character != " " and colour not in event.colours:
            wanted = " or ".join(sorted(event.colours))
            raise _Parted(f"{event.text!r} should be {wanted}, but it is {colour}", view, row)


def _excerpt(rows: list[str], length: int, columns: int) -> str:
    return " / ".join(repr(row.strip()) for row in rows[: 1 + length // (columns + 1)])
