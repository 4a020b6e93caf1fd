"""An `until` for each row, many circles against a wall, and periodic boxes."""

import itertools
import math
import re

import carom
import numpy as np
import pytest

RNG = np.random.default_rng(18)
A, B = RNG.integers(0, 17, (2, 60, 5)) / (2, 2, 16, 2, 2) - (0, 0, 0, 4, 4)
UNTIL = RNG.integers(0, 9, 60) / 2
FENCE = (4, -1, 5, 9, 0.25)
BOX = (8, 9)


@pytest.mark.parametrize(
    "call",
    [
        carom.first_hit,
        carom.first_hit_time,
        carom.closest_approach,
        carom.first_curved_hit,
        carom.first_curved_hit_time,
    ],
)
def test_each_row_may_have_its_own_until(call):
    expected = [call(a, b, until, tolerance=1) for a, b, until in zip(A, B, UNTIL)]
    assert list(call(A.astype(np.float32), B, UNTIL, tolerance=1)) == expected
    assert expected != list(call(A, B, UNTIL.max(), tolerance=1))
    pair = (0, 0, 1, 1, 0), (5, 0, 1)
    assert list(call(*pair, [2, 3])) == [call(*pair, 2), call(*pair, 3)]
    assert len(call(*pair, [])) == 0


def test_each_shot_may_have_its_own_until():
    index = carom.Index(B[:9], [FENCE])
    layers, ignored = np.arange(60) % 3, [i % 9 for i in range(60)]
    expected = [
        index.first_hit(shot, until, ignore=row) if layer else None
        for shot, until, layer, row in zip(A, UNTIL, layers, ignored)
    ]
    assert (
        list(index.first_hits(carom.Circles(A, layer=layers), UNTIL, already_hit=ignored))
        == expected
    )
    assert sum(hit is not None for hit in expected) > 10


def test_many_circles_meet_a_wall_as_each_does():
    assert list(carom.wall_contact(A, FENCE)) == [carom.wall_contact(a, FENCE) for a in A]
    for call in carom.first_wall_hit, carom.first_curved_wall_hit:
        assert list(call(A, FENCE, start="skip")) == [call(a, FENCE, start="skip") for a in A]
        assert list(call(A, FENCE, UNTIL)) == [call(a, FENCE, end) for a, end in zip(A, UNTIL)]


def images_of(circle):
    """Halves of small numbers are shifted exactly."""
    shifts = np.array([(i, j, 0, 0, 0) for i in range(-3, 4) for j in range(-3, 4)])
    return circle + shifts * (*BOX, 0, 0, 0)


def test_periodic_pairs_are_those_of_the_best_image():
    contacts, hits = carom.contact(A, B, period=BOX), carom.first_hit(A, B, 2, period=BOX)
    assert contacts.gap.tolist() == [carom.contact(a, images_of(b)).gap.min() for a, b in zip(A, B)]
    times = [carom.first_hit_time(a, images_of(b), 2).min() for a, b in zip(A, B)]
    assert hits.time.tolist() == carom.first_hit_time(A, B, 2, period=BOX).tolist() == times
    assert times != carom.first_hit_time(A, B, 2).tolist()
    assert list(contacts) == [carom.contact(a, b, period=BOX) for a, b in zip(A, B)]
    assert list(hits) == [carom.first_hit(a, b, 2, period=BOX) for a, b in zip(A, B)]


def test_periodic_searches_are_those_of_brute_force_across_the_seams():
    rows = list(itertools.product(range(25), repeat=2))
    times = {(a, b): carom.first_hit_time(A[a], images_of(A[b]), 1).min() for a, b in rows}
    hits = sorted((time, *pair) for pair, time in times.items() if time < math.inf)
    found = carom.find_hits_between(A[:25], A[:25], 1, period=BOX)
    assert [(time, a, b) for a, b, time in found] == hits
    now = [[a, b] for time, a, b in hits if time == 0]
    assert carom.find_collisions_between(A[:25], A[:25], period=BOX).tolist() == now
    assert carom.find_collisions(A[:25], period=BOX).tolist() == [[a, b] for a, b in now if a < b]
    assert list(carom.find_hits(A[:25], 1, period=BOX)) == [hit for hit in found if hit.a < hit.b]
    assert len(now) > len(carom.find_collisions_between(A[:25], A[:25]))


OK, BAD = (0, 0, 1), (0, 0, -1)
ERRORS = {
    "until[1] is NaN": lambda: carom.first_hit(OK, OK, [1, math.nan]),
    "until[0] must be a": lambda: carom.closest_approach(OK, OK, ["1"]),
    "b[2].r is negative": lambda: carom.first_hit(OK, [OK, OK, BAD], [1, 2, 3]),
    "a.r is negative": lambda: carom.first_hit(BAD, OK, [1, 2]),
    "a[1].r is negative": lambda: carom.contact([OK, BAD], OK, period=BOX),
    "circle[1].r is negative": lambda: carom.wall_contact([OK, BAD], FENCE),
    "shots[1].r is negative": lambda: carom.Index().first_hits([OK, BAD], [1, 2]),
    "a has 3 rows and until has 2": lambda: carom.first_hit([OK] * 3, OK, [1, 2]),
    "a[1].y is missing": lambda: carom.first_hit({"x": [0, 1], "y": [0], "r": 1}, OK, [1, 2]),
    "a has filters": lambda: carom.first_hit(carom.Circles([OK], layer=2), OK, [1]),
    "period must be (x, y)": lambda: carom.find_collisions([OK], period=5),
    "period.y is negative": lambda: carom.contact(OK, OK, period=(1, -1)),
}


@pytest.mark.parametrize("message", ERRORS)
def test_bad_input_names_its_row(message):
    with pytest.raises(ValueError, match=re.escape(message)):
        ERRORS[message]()
