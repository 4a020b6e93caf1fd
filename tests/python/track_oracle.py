"""Encounters between tracks by brute force, in fractions. It shares no code with the library.

A track is a radius and a list of (t, x, y), in order of time. Every answer is the double that is
nearest to the true value.
"""

import itertools
import math
from fractions import Fraction
from typing import NamedTuple

INF = math.inf


def nearest(a, b=0, square=0):
    """The double nearest to a + b·√square."""
    if not b:
        return float(a)
    radicand, scale = square.numerator * square.denominator, square.denominator
    for bits in itertools.count(128, 128):
        root = math.isqrt(radicand << 2 * bits)
        low, high = (float(a + b * Fraction(root + i, scale << bits)) for i in (0, 1))
        if low == high or root * root == radicand << 2 * bits:
            return low


class Leg(NamedTuple):
    """From the time ``start`` to ``end``, the centre is at (x + vx·t, y + vy·t)."""

    start: Fraction | float
    end: Fraction | float
    x: Fraction
    y: Fraction
    vx: Fraction = Fraction(0)
    vy: Fraction = Fraction(0)

    def squared_distance(self, t):
        t = 0 if t in (-INF, INF) else t
        return (self.x + self.vx * t) ** 2 + (self.y + self.vy * t) ** 2

    def least(self):
        """The least squared distance from the origin, and the earliest time of it."""
        speed = self.vx**2 + self.vy**2
        free = -(self.x * self.vx + self.y * self.vy) / speed if speed else self.start
        time = min(max(free, self.start), self.end)
        return self.squared_distance(time), time

    def crossing(self, reach, sign):
        """When the distance from the origin falls to ``reach`` (-1), or rises to it (1)."""
        a, b = self.vx**2 + self.vy**2, self.x * self.vx + self.y * self.vy
        return nearest(-b / a, sign / a, b * b - a * (self.squared_distance(0) - reach**2))


def legs_of(waypoints, hold, max_gap):
    points = [tuple(map(Fraction, point)) for point in waypoints]
    legs = [Leg(t, t, x, y) for t, x, y in points]
    for (t0, x0, y0), (t1, x1, y1) in itertools.pairwise(points):
        if t1 - t0 <= max_gap:
            vx, vy = (x1 - x0) / (t1 - t0), (y1 - y0) / (t1 - t0)
            legs.append(Leg(t0, t1, x0 - vx * t0, y0 - vy * t0, vx, vy))
    if hold:
        legs += [Leg(-INF, *points[0]), Leg(points[-1][0], INF, *points[-1][1:])]
    return legs


def relative_legs(first, second):
    """The motion of the second track as seen from the first, in order of time."""
    return sorted(
        Leg(max(p.start, q.start), min(p.end, q.end), *(v - u for u, v in zip(p[2:], q[2:])))
        for p, q in itertools.product(first, second)
        if p.start <= q.end and q.start <= p.end
    )


def describe(square, time, radii, tolerance):
    """The time, the gap and the relation, as its number."""
    inner, outer = radii - tolerance, radii + tolerance
    relation = 0 if square > outer**2 else 2 if inner > 0 and square < inner**2 else 1
    return float(time), nearest(-radii, 1, square), relation


def encounters_of(legs, radii, tolerance):
    reach = radii + tolerance
    runs = []
    for leg in legs:
        if leg.least()[0] > reach**2:
            continue
        goes_on = (
            runs and leg.start <= runs[-1][-1].end and leg.squared_distance(leg.start) <= reach**2
        )
        if not goes_on:
            runs.append([])
        runs[-1].append(leg)
    for run in runs:
        first, last = run[0], run[-1]
        starts_within = first.squared_distance(first.start) <= reach**2
        ends_within = last.squared_distance(last.end) <= reach**2
        enter = float(first.start) if starts_within else first.crossing(reach, -1)
        exit = float(last.end) if ends_within else last.crossing(reach, 1)
        yield enter, exit, *describe(*min(leg.least() for leg in run), radii, tolerance)


def solve(tracks, pairs, tolerance=0.0, hold=False, max_gap=INF):
    """The encounters of these pairs of tracks, in no order, and their least clearance."""
    tolerance = Fraction(tolerance)
    legs = [legs_of(waypoints, hold, max_gap) for _, waypoints in tracks]
    encounters, closest = [], []
    for a, b in pairs:
        relative = relative_legs(legs[a], legs[b])
        radii = Fraction(tracks[a][0]) + Fraction(tracks[b][0])
        encounters += [(a, b, *found) for found in encounters_of(relative, radii, tolerance)]
        if relative:
            square, time = min(leg.least() for leg in relative)
            # Gaps that agree to 400 bits count as equal.
            gap = Fraction(math.isqrt(math.floor(square * 4**400)), 2**400) - radii
            closest.append((gap, time, a, b, describe(square, time, radii, tolerance)))
    if not closest:
        return encounters, None
    _, _, a, b, description = min(closest)
    return encounters, (a, b, *description)
