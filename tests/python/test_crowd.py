"""The Crowd and `separate`: what Python passes in, and what it gets back."""

import copy
import math
import pickle
from fractions import Fraction
from itertools import combinations
from types import SimpleNamespace

import carom
import numpy as np
import pytest
from carom import Box, Circles, Crowd, Index, separate

APART = [(0, 0, 1), (10, 0, 1)]
MOVES = [(1.0, 2.0), (-3.0, 0.5)]
TOUCHING, HEAD_ON = [(0, 0, 1), (2, 0, 1)], [(0.25, 0), (-0.25, 0)]


@pytest.mark.parametrize(
    "moves",
    [
        MOVES,
        [SimpleNamespace(x=x, y=y) for x, y in MOVES],
        np.array(MOVES),
        np.array(MOVES, np.float32),
        np.array(MOVES, ">f8"),
        np.array(MOVES, object),
        np.array(MOVES, order="F"),
        np.array(MOVES[::-1])[::-1],
        np.frombuffer(b"\0" + np.array(MOVES).tobytes(), offset=1).reshape(2, 2),
        np.rec.fromrecords([move[::-1] for move in MOVES], names="y,x"),
        {"x": [1, -3], "y": np.array([2, 0.5])},
    ],
    ids=range(11),
)
def test_free_circles_make_their_moves_in_every_form(moves):
    ends = Crowd().step(APART, moves)
    assert (ends.tolist(), ends.dtype) == ([[1, 2], [7, 0.5]], np.float64)


def test_there_may_be_no_circles():
    assert Crowd().step([], []).shape == separate([]).shape == (0, 2)
    assert Crowd().step(np.empty((0, 3)), np.empty((0, 2))).shape == (0, 2)
    assert list(Crowd().contacts()) == []


@pytest.mark.parametrize(
    ("mass", "shift"),
    [(1, 0), ([3, 1], 0.125), (np.array([1, 3], np.float32), -0.125), ([math.inf, 1], 0.25)],
)
def test_two_that_meet_keep_their_momentum(mass, shift):
    ends = Crowd().step(TOUCHING, HEAD_ON, mass=mass)
    assert ends == pytest.approx(np.array([(shift, 0), (2 + shift, 0)]), abs=0.01)


def test_filters_and_dead_rows_count():
    circles = Circles([*TOUCHING, (math.nan,) * 3], layer=[1, 1, 0], group=5)
    assert Crowd().step(circles, [*HEAD_ON, (1, 1)]).tolist() == [[0.25, 0], [1.75, 0], [0, 0]]


def test_a_solid_is_hard_and_the_contacts_are_listed():
    index, crowd = Index(), Crowd()
    index.add_solid(carom.Ring(0, 0, 99))
    index.add_solid(Box(3.25, -9, 4, 9))
    ends = crowd.step(TOUCHING, [(0.5, 0), (0.5, 0)], index, skin=0.125)
    assert ends[1] == pytest.approx((2.125, 0), abs=0.01)
    contacts = crowd.contacts()
    assert list(contacts) == [(0, ("circle", 1)), carom.CrowdContact(1, carom.Target("wall", 1))]
    assert contacts.circle[contacts.kind == "wall"].tolist() == [1]
    assert repr(crowd) == "<Crowd: contacts=2>"


def press(crowd, centres, ticks, **options):
    """Drives everyone at a point that is behind a wall."""
    index = Index(walls=[(12, -99, 12, 99)])
    for _ in range(ticks):
        moves = np.clip((20, 5) - centres, -1, 1) * 0.1
        centres = crowd.step(Circles(centres, r=0.5), moves, index, **options)
    return centres


LATTICE = np.array([(x + y % 2 / 3, y) for x in range(10) for y in range(10)])


def test_more_passes_leave_less_overlap():
    def overlap(passes):
        centres = press(Crowd(), LATTICE, 40, passes=passes)
        assert centres[:, 0].max() <= 11.5
        return sum(max(0, 1 - math.dist(a, b)) for a, b in combinations(centres, 2))

    assert overlap(100) < overlap(1) / 2


@pytest.mark.parametrize(
    "clone",
    [
        copy.copy,
        copy.deepcopy,
        lambda crowd: pickle.loads(pickle.dumps(crowd)),
        lambda crowd: Crowd.load(bytearray(crowd.save())),
    ],
)
def test_a_copy_goes_on_to_the_same_bits(clone):
    crowd = Crowd()
    centres = press(crowd, LATTICE, 40)
    other = clone(crowd)
    assert other.contacts() == crowd.contacts()
    expected = press(crowd, centres, 10).tobytes()
    assert press(other, centres, 10).tobytes() == expected
    assert press(Crowd(), centres, 10).tobytes() != expected


def test_a_step_that_raises_changes_nothing():
    crowd = Crowd()
    centres = press(crowd, LATTICE, 40)
    before = crowd.save()
    with pytest.raises(carom.TooManyPairs):
        press(crowd, centres, 1, max_pairs=5)
    assert crowd.save() == before


def test_a_separated_layout_keeps_its_gap_and_its_containers_exactly():
    rows = np.random.default_rng(1).uniform((-3, -3, 0.3), (3, 3, 1), (40, 3))
    centres = separate(rows, 0.25, inside=Box(-5, -99, 6, 99), inside_circle=(0, 0, 8))
    circles = [
        [*map(Fraction, (*centre, r))] for centre, r in zip(centres, rows[:, 2], strict=True)
    ]
    for (x, y, r), (a, b, s) in combinations(circles, 2):
        assert (x - a) ** 2 + (y - b) ** 2 >= (r + s + Fraction(1, 4)) ** 2
    for x, y, r in circles:
        assert -5 + r <= x <= 6 - r and x * x + y * y <= (8 - r) ** 2


def test_separate_moves_only_what_it_must():
    centres = separate([(0, 0, 1), (1, 0, 1), (9, 0.1, 1)])
    assert centres[:2] == pytest.approx(np.array([(-0.5, 0), (1.5, 0)]), abs=0.02)
    assert centres[2].tolist() == [9, 0.1]
    assert separate(Circles([(0, 0, 1), (1, 0, 1)], group=1)).tolist() == [[0, 0], [1, 0]]
    assert separate([(0, 0, 1)], inside=[4, -2, 9, 2])[0] == pytest.approx((5, 0), abs=0.02)


def test_a_failure_carries_the_best_centres_and_says_why():
    with pytest.raises(carom.NotSeparated, match="no room") as caught:
        separate([(1, 1, 1), (2, 1, 1)], inside=(0, 0, 3, 2))
    for error in caught.value, pickle.loads(pickle.dumps(caught.value)):
        assert error.positions.shape == (2, 2) and str(error) == str(caught.value)
        assert math.dist(*error.positions) >= 1

    heap = Circles(np.random.default_rng(1).random((200, 2)), r=1)
    with pytest.raises(carom.NotSeparated, match="max_iterations=1 was not enough") as caught:
        separate(heap, inside_circle=(0, 0, 16.5), max_iterations=1)
    assert caught.value.iterations == 1
