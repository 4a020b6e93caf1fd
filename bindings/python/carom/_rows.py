"""The rows that the native module writes: each C++ struct's layout, and its value in Python."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from ._values import (
    Approach,
    CastHit,
    Clearance,
    Contact,
    Crossings,
    CrowdContact,
    Encounter,
    Hit,
    Interval,
    Kind,
    PairContact,
    PairHit,
    Relation,
    Target,
    Vec2,
)
from ._world_values import Disc, DiscMotion, Event, Handle, Party

_Point = list[float]


class Form(NamedTuple):
    dtype: np.dtype[np.void]
    make: Callable[..., Any]


def _form(make: Callable[..., Any], **fields: str) -> Form:
    return Form(np.dtype(list(fields.items()), align=True), make)


def _contact(relation: int, gap: float, point: _Point, normal: _Point) -> Contact:
    return Contact(Relation(relation), gap, Vec2(*point), Vec2(*normal))


def _pair_contact(a: int, b: int, *contact: Any) -> PairContact:
    return PairContact(a, b, *_contact(*contact))


def _pair_contact_in_frame(frame: Any, a: int, b: int, *contact: Any) -> PairContact:
    return PairContact(a, b, *_contact(*contact), frame)


def _encounter(*fields: Any) -> Encounter:
    return Encounter._make((*fields[:-1], Relation(fields[-1])))


def _clearance(*fields: Any) -> Clearance:
    return Clearance._make((*fields[:-1], Relation(fields[-1])))


def _crossings(count: int, everywhere: bool, points: list[_Point]) -> Crossings:
    return Crossings(tuple(Vec2(*point) for point in points[:count]), everywhere)


def _interval(hit: bool, enter: float, exit: float) -> Interval | None:
    return Interval(enter, exit) if hit else None


def _hit(
    hit: bool, time: float, exit: float, point: _Point, normal: _Point, *flags: bool
) -> Hit | None:
    return Hit(time, exit, Vec2(*point), Vec2(*normal), *flags) if hit else None


def _approach(time: float, gap: float, relation: int) -> Approach:
    return Approach(time, gap, Relation(relation))


def _cast_hit(hit: bool, kind: Kind, index: int, time: float) -> CastHit | None:
    return CastHit(Target(kind, index), time) if hit else None


def _crowd_contact(circle: int, kind: Kind, index: int) -> CrowdContact:
    return CrowdContact(circle, Target(kind, index))


def _motion(
    acceleration: _Point, deceleration: float, growth: float, unwrapped: _Point, asleep: bool
) -> DiscMotion:
    return DiscMotion(Vec2(*acceleration), deceleration, growth, Vec2(*unwrapped), asleep)


def _event(
    type: Any,
    party: Party,
    time: float,
    a: int,
    b: int,
    a_generation: int,
    b_generation: int,
    point: _Point,
    normal: _Point,
    impulse: float,
) -> Event:
    first = Handle(a, a_generation)
    second = Handle(b, b_generation) if party == "disc" else b
    return Event(type, party, time, first, second, Vec2(*point), Vec2(*normal), impulse)


FORMS = {
    "Contact": _form(_contact, relation="i4", gap="f8", point="(2,)f8", normal="(2,)f8"),
    "Crossings": _form(_crossings, count="i4", everywhere="?", points="(2,2)f8"),
    "Interval": _form(_interval, hit="?", enter="f8", exit="f8"),
    "Hit": _form(
        _hit,
        hit="?",
        time="f8",
        exit="f8",
        point="(2,)f8",
        normal="(2,)f8",
        started_in_contact="?",
        approaching="?",
    ),
    "Approach": _form(_approach, time="f8", gap="f8", relation="i4"),
    "PairHit": _form(PairHit, a="i8", b="i8", time="f8"),
    # Python puts these two together, so they have no native layout.
    "PairContact": _form(_pair_contact),
    "PairContactInFrame": _form(_pair_contact_in_frame),
    "Encounter": _form(
        _encounter, a="u4", b="u4", enter="f8", exit="f8", time="f8", gap="f8", relation="i4"
    ),
    "Clearance": _form(_clearance, a="u4", b="u4", time="f8", gap="f8", relation="i4"),
    "CastHit": _form(_cast_hit, hit="?", kind="U6", index="i8", time="f8"),
    "CrowdContact": _form(_crowd_contact, circle="i8", kind="U6", index="i8"),
    "Disc": _form(
        Disc,
        **dict.fromkeys(("x", "y", "r", "vx", "vy", "mass", "restitution"), "f8"),
        **dict.fromkeys(("layer", "mask", "group"), "u4"),
        sensor="?",
    ),
    "Handle": _form(Handle, index="u4", generation="u4"),
    "DiscMotion": _form(
        _motion,
        acceleration="(2,)f8",
        deceleration="f8",
        growth="f8",
        unwrapped="(2,)f8",
        asleep="?",
    ),
    "Event": _form(
        _event,
        type="U6",
        party="U6",
        time="f8",
        a="i8",
        b="i8",
        a_generation="u4",
        b_generation="u4",
        point="(2,)f8",
        normal="(2,)f8",
        impulse="f8",
    ),
}
