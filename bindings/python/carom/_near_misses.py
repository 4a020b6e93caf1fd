"""Warnings about fields that are probably not read as the caller meant.

A caller's objects and tables may have any other fields, so an unknown name is no error. Only a
name that is very like an absent field gets a warning. The JavaScript package has the same rules.
"""

import functools
import re
import sys
import warnings
from collections.abc import Iterable

_MOST_REMEMBERED = 4096

# The names that have had their warning.
_warned: set[str] = set()


def warn_of_near_misses(names: Iterable[object], absent: tuple[str, ...], place: str) -> None:
    """Warns of each name that looks like one of the ``absent`` fields."""
    for name in names:
        if isinstance(name, str) and (meant := _lookalikes(name, absent)):
            guess = " or ".join(map(repr, meant))
            _warn_once(name, f"{place} has '{name}', which is ignored. Did you mean {guess}?")


def warn_of_booleans(field: str, place: str) -> None:
    """Warns that a filter was given as true or false."""
    _warn_once(
        field,
        f"{place} is boolean, but '{field}' is a collision filter, which reads True as 1 and False "
        "as 0 and may remove collisions. Rename it if it is your own, or give it as integers.",
    )


class ShapeChecker:
    """Looks for near misses of a shape's optional fields, for the native module.

    That module passes over a value if its names and its class are all in ``settled``. Those can
    give no further warning, so a call in a loop comes here only once.
    """

    def __init__(self, *fields: str) -> None:
        self.fields = fields
        self.settled: set[object] = set()

    def check(self, value: object, own_names: Iterable[object], are_keys: bool, place: str) -> None:
        """``own_names`` are the keys of a mapping, or the names in an object's ``__dict__``."""
        own, of_class = list(own_names), [] if are_keys else dir(type(value))
        names = own + of_class
        warn_of_near_misses(names, tuple(f for f in self.fields if f not in names), place)
        if len(self.settled) > _MOST_REMEMBERED:
            self.settled.clear()
        self.settled.update(filter(self._is_settled, own))
        if all(map(self._is_settled, of_class)):
            self.settled.add(type(value))

    def _is_settled(self, name: object) -> bool:
        return not isinstance(name, str) or name in _warned or not _lookalikes(name, self.fields)


CIRCLE = ShapeChecker("vx", "vy")
TRAJECTORY = ShapeChecker("vx", "vy", "ax", "ay", "growth", "stop")
WALL = ShapeChecker("r")
DISC = ShapeChecker("mass", "restitution", "layer", "mask", "group", "sensor")


@functools.lru_cache(_MOST_REMEMBERED)
def _lookalikes(name: str, fields: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(field for field in fields if _is_near_miss(name, field))


def _is_near_miss(name: str, field: str) -> bool:
    """Whether the name is the field but for its case, its separators or a typing error."""
    if name == field or name.startswith("_") or name.endswith("_"):
        return False
    letters = re.sub(r"[\s_.-]", "", name).lower()
    if len(field) >= 8:
        return letters[:1] == field[0] and _within_edits(letters, field, 2)
    return letters == field or letters in _typing_errors(field)


@functools.cache
def _typing_errors(field: str) -> set[str]:
    """The errors that seldom turn a short word into another word.

    Any one edit would be too many: it turns "mask" into "mark", and "layer" into "player".
    """
    errors = set()
    for i, letter in enumerate(field):
        before, after = field[:i], field[i + 1 :]
        errors.add(before + after[:1] + letter + after[1:])
        if len(field) >= 4 and i > 0:
            errors |= {before + after, before + letter * 2 + after}
        if len(field) >= 5 and letter in "aeiou":
            errors |= {before + vowel + after for vowel in "aeiou"}
    return errors


def _within_edits(a: str, b: str, edits: int) -> bool:
    """Whether the Levenshtein distance between a and b is at most ``edits``."""
    if not a or not b:
        return len(a + b) <= edits
    if a[0] == b[0]:
        return _within_edits(a[1:], b[1:], edits)
    rests = (a[1:], b), (a, b[1:]), (a[1:], b[1:])
    return edits > 0 and any(_within_edits(*rest, edits - 1) for rest in rests)


def _warn_once(name: str, message: str) -> None:
    """The warning points at the caller's line.

    Python's own filter would repeat it for each row, and whenever a library changes the filters.
    """
    if name in _warned:
        return
    level, frame = 1, sys._getframe()
    while frame.f_back and frame.f_globals.get("__package__") == __package__:
        level, frame = level + 1, frame.f_back
    warnings.warn(message, stacklevel=level)
    _warned.add(name)
