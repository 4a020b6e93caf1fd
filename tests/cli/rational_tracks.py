"""Expected encounters, in rational arithmetic. A track is a list of (t, x, y) in order of time."""

from __future__ import annotations

import math
from fractions import Fraction
from typing import NamedTuple

from rational import square_root

Point = tuple[Fraction, Fraction]
Track = list[tuple[Fraction, Fraction, Fraction]]


class Encounter(NamedTuple):
    enter: Fraction | float
    exit: Fraction | float
    time: Fraction | float
    squared_distance: Fraction


def position(track: Track, time: Fraction, hold: bool, max_gap: float) -> Point | None:
    """Where the track is, if it exists then."""
    if hold:
        time = min(max(time, track[0][0]), track[-1][0])
    for t, x, y in track:
        if t == time:
            return x, y
    for (t0, x0, y0), (t1, x1, y1) in zip(track, track[1:]):
        if t0 < time < t1 and t1 - t0 <= max_gap:
            share = (time - t0) / (t1 - t0)
            return x0 + share * (x1 - x0), y0 + share * (y1 - y0)
    return None


def within_reach(
    t0: Fraction, t1: Fraction, p: Point, q: Point, reach: Fraction
) -> list[Encounter]:
    """When an offset that runs from p at t0 to q at t1 is no longer than the reach."""
    vx, vy = q[0] - p[0], q[1] - p[1]
    a, b, c = vx * vx + vy * vy, p[0] * vx + p[1] * vy, p[0] * p[0] + p[1] * p[1]
    nearest = min(max(-b / a, Fraction(0)), Fraction(1)) if a else Fraction(0)
    least = (a * nearest + 2 * b) * nearest + c
    if least > reach**2:
        return []
    enter, leave = t0, t1
    if c > reach**2:
        enter = t0 + (t1 - t0) * (-b - square_root(b * b - a * (c - reach**2))) / a
    if a + 2 * b + c > reach**2:
        leave = t0 + (t1 - t0) * (-b + square_root(b * b - a * (c - reach**2))) / a
    return [Encounter(enter, leave, t0 + (t1 - t0) * nearest, least)]


def encounters(
    one: Track, two: Track, reach: Fraction, hold: bool = False, max_gap: float = math.inf
) -> list[Encounter]:
    def offset(time: Fraction) -> Point | None:
        p, q = position(one, time, hold, max_gap), position(two, time, hold, max_gap)
        return (q[0] - p[0], q[1] - p[1]) if p and q else None

    times = sorted({waypoint[0] for waypoint in one + two})
    found: list[Encounter] = []
    for t0, t1 in sorted([*zip(times, times), *zip(times, times[1:])]):
        p, q = offset(t0), offset(t1)
        if not (p and q and offset((t0 + t1) / 2)):
            continue
        for part in within_reach(t0, t1, p, q, reach):
            if not found or found[-1].exit < part.enter:
                found.append(part)
                continue
            least = min(found[-1], part, key=lambda each: each.squared_distance)
            found[-1] = least._replace(enter=found[-1].enter, exit=part.exit)
    if hold and found and found[0].enter == times[0]:
        time = -math.inf if found[0].time == times[0] else found[0].time
        found[0] = found[0]._replace(enter=-math.inf, time=time)
    if hold and found and found[-1].exit == times[-1]:
        found[-1] = found[-1]._replace(exit=math.inf)
    return found
