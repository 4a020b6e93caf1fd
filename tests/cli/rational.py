"""Expected answers, in rational arithmetic. A circle is (x, y, r, vx, vy)."""

import math
from fractions import Fraction


def random_circles(rng, count, side):
    """On a lattice of quarters, so that exact touches and grazes are common."""

    def quarters(low, high):
        return rng.randint(4 * low, 4 * high) / 4

    return [
        (quarters(0, side), quarters(0, side), quarters(0, 1), quarters(-2, 2), quarters(-2, 2))
        for _ in range(count)
    ]


def quadratic(one, two):
    """The a, b and c of a·t² + 2b·t + c = 0."""
    dx, dy, _, vx, vy = (Fraction(q) - Fraction(p) for p, q in zip(one, two))
    reach = Fraction(one[2]) + Fraction(two[2])
    return vx * vx + vy * vy, dx * vx + dy * vy, dx * dx + dy * dy - reach * reach


def relation(one, two):
    c = quadratic(one, two)[2]
    return "separate" if c > 0 else "touching" if c == 0 else "overlapping"


def square_root(value):
    """Exact for a perfect square, and else good to 200 bits."""
    scaled = value.numerator * value.denominator << 400
    return Fraction(math.isqrt(scaled), value.denominator << 200)


def contact_times(one, two):
    a, b, c = quadratic(one, two)
    if a == 0:
        return (-math.inf, math.inf) if c <= 0 else None
    if b * b < a * c:
        return None
    root = square_root(b * b - a * c)
    return float((-b - root) / a), float((-b + root) / a)


def hit_time(one, two, until=math.inf):
    times = contact_times(one, two)
    if times is None or times[1] < 0 or times[0] > until:
        return None
    return max(times[0], 0.0)
