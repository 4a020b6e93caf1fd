"""The calls on one pair, and row by row. Expected values are closed forms."""

import inspect
import math
import pickle
import sys
from collections import deque, namedtuple
from dataclasses import dataclass
from fractions import Fraction

import carom
import numpy as np
import pytest
from carom import Circle, MovingCircle, Relation, Wall

HEAD_ON = (0, 0, 1, 1, 0), (10, 0, 1, -1, 0)


def test_the_first_examples():
    assert carom.collides((3, 3, 2), (6, 5, 3)) is True
    assert carom.collides((3, 3, 2), (9, 5, 3)) is False
    assert carom.first_hit(*HEAD_ON).time == 4


def test_a_contact_is_true_only_for_a_collision():
    others = [(1, 0, 1), (2, 0, 1), (math.nextafter(2, 3), 0, 1), (50, 0, 1)]
    expected = [True, True, False, False]
    for call in carom.contact, carom.relation, carom.closest_approach, carom.crossings:
        assert [bool(call((0, 0, 1), other)) for other in others] == expected
        assert [bool(row) for row in call((0, 0, 1), others)] == expected
    with pytest.raises(ValueError, match="many answers"):
        bool(carom.contact((0, 0, 1), [(50, 0, 1)]))


def test_the_figures_have_names():
    contact = carom.contact((0, 0, 1), (5, 0, 2))
    assert contact == carom.Contact(Relation.SEPARATE, gap=2, point=(2, 0), normal=(1, 0))
    assert contact.point.x == 2
    assert carom.contact_times(*HEAD_ON) == carom.Interval(enter=4, exit=6)
    assert carom.first_hit(*HEAD_ON) == carom.Hit(
        time=4, exit=6, point=(5, 0), normal=(1, 0), started_in_contact=False, approaching=True
    )
    assert carom.closest_approach(*HEAD_ON, 3) == carom.Approach(3, 2, Relation.SEPARATE)
    assert carom.crossings((0, 0, 5), (8, 0, 5)).points == ((4, 3), (4, -3))
    assert carom.crossings((0, 0, 5), (0, 0, 5)).everywhere
    assert carom.contains(outer=(0, 0, 5), inner=(3, 0, 2))
    assert not carom.contains((3, 0, 2), (0, 0, 5))


def test_the_options_reach_the_library():
    assert carom.collides((0, 0, 1), (2.5, 0, 1), tolerance=0.5)
    assert carom.collides(a=(0, 0, 1), b=(2, 0, 1))
    assert carom.first_hit(*HEAD_ON, until=3.9) is None
    assert carom.first_hit_time(*HEAD_ON, until=3.9) == math.inf
    assert carom.first_hit(*HEAD_ON, tolerance=2).time == 3
    leaving, resting = (0, 0, 1, -1, 0), (1, 0, 1)
    assert carom.first_hit(leaving, resting).started_in_contact
    assert carom.first_hit(leaving, resting, start="if_approaching") is None


def test_walls():
    assert carom.wall_contact((0, 0, 1), (3, -5, 3, 5)).gap == 2
    assert carom.first_wall_hit((0, 0, 1, 1, 0), Wall(x1=3, y1=-5, x2=3, y2=5, r=0.5)).time == 1.5
    assert carom.first_wall_hit((0, 0, 1, -1, 0), (3, -5, 3, 5)) is None


@dataclass
class Ball:
    r: float
    y: float
    x: float


class Sprite(Ball):
    """Its other attributes have the names of a mapping's and a data frame's."""

    keys = ("left", "right")
    columns = 4
    ndim = 2
    vx = 0


@pytest.mark.parametrize(
    "circle",
    [
        (3, 4, 2),
        [3.0, 4.0, 2.0, 0.0, 0.0],
        deque([3, 4, 2]),
        Circle(r=2, y=4, x=3),
        MovingCircle(3, 4, 2),
        carom.Disc(3, 4, 2, mass=7),
        Ball(2, 4, 3),
        Ball(np.float32(2), 4, 3),
        Sprite(2.0, 4.0, 3.0),
        namedtuple("Backward", "r y x")(2, 4, 3),
        {"r": 2, "y": 4, "x": 3},
        np.array([3, 4, 2], np.float32),
        np.array([3, 4, 2]),
        np.array([(2, 4, 3)], [("r", "f4"), ("y", "f8"), ("x", "i2")])[0],
        (Fraction(3), np.float32(4), np.int8(2)),
    ],
    ids=lambda circle: type(circle).__name__,
)
def test_every_spelling_of_a_circle_is_the_same_circle(circle):
    touching = carom.contact((0, 0, 3), (3, 4, 2))
    assert touching.relation is Relation.TOUCHING
    assert carom.contact((0, 0, 3), circle) == touching
    assert list(carom.contact((0, 0, 3), [circle, circle])) == [touching, touching]
    assert carom.collides(circle, (0, 0, 3)) is True
    assert carom.collides(circle, (0, 0, 2.9)) is False


def test_integers_beyond_64_bits_are_numbers_too():
    assert carom.collides((2**70, 0, 1), (2**70, 1, 1))
    assert not carom.collides((2**70, 0, 1), (-1, 0, 1))


def test_values_print_as_they_are_written_and_pickle():
    assert repr(Circle(3, 3, r=2)) == "Circle(x=3, y=3, r=2)"
    assert f"{Relation.TOUCHING}" == "Relation.TOUCHING"
    for value in carom.contact(*HEAD_ON), carom.first_hit(*HEAD_ON), Wall(0, 1, 2, 3):
        assert eval(repr(value), vars(carom)) == value
        assert pickle.loads(pickle.dumps(value)) == value


def test_the_builtin_collides_behaves_as_a_function():
    assert str(inspect.signature(carom.collides)) == "(a, b, *, tolerance=0.0)"
    assert pickle.loads(pickle.dumps(carom.collides)) is carom.collides
    with pytest.raises(TypeError, match="collides"):
        carom.collides((0, 0, 1))


def test_one_against_many_and_row_by_row():
    many = np.array([(1, 0, 1), (2, 0, 1), (3, 0, 1)], float)
    assert carom.collides((0, 0, 1), many).tolist() == [True, True, False]
    assert carom.collides(many, many[::-1] + (0.5, 0, 0)).tolist() == [False, True, True]
    assert (carom.relation(many, (0, 0, 1)) == Relation.TOUCHING).tolist() == [False, True, False]
    assert carom.contact((0, 0, 1), many).gap.tolist() == [-1, 0, 1]
    assert carom.contact(many, (0, 0, 1)).normal.tolist() == [[-1, 0]] * 3
    assert carom.collides((0, 0, 1), many[:1]).shape == (1,)
    assert carom.collides((0, 0, 1), carom.Circles(x=0, y=0, r=1)).shape == (1,)
    assert carom.collides((0, 0, 1), iter(many)).tolist() == [True, True, False]
    assert carom.collides((0, 0, 1), []).shape == carom.collides([], (0, 0, 1)).shape == (0,)
    assert list(carom.first_hit(np.empty((0, 5)), (0, 0, 1))) == []


def test_a_table_is_rows_and_columns():
    hits = carom.first_hit((0, 0, 1, 1, 0), [(5, 0, 1), (5, 9, 1), (9, 0, 1)])
    assert len(hits) == 3
    assert hits[1] is None
    assert hits[-1] == hits[np.int64(2)] == carom.first_hit((0, 0, 1, 1, 0), (9, 0, 1))
    assert hits.time.tolist() == hits["time"].tolist() == [3, math.inf, 7]
    assert list(hits[hits.hit]) == list(hits[::2]) == list(hits[[0, 2]]) == [hits[0], hits[2]]
    assert np.asarray(hits)["exit"].tolist() == [7, math.inf, 11]
    assert list(pickle.loads(pickle.dumps(hits))) == list(hits)
    assert hits == hits[:] != hits[::-1]
    assert hits != hits[:2]
    assert repr(hits[1:2]) == "Table([None])"
    with pytest.raises(AttributeError, match="no column 'gap', only hit, time"):
        _ = hits.gap
    with pytest.raises(IndexError):
        hits[3]


def test_calls_keep_no_reference_to_their_arguments():
    one, many, bad = (0.5, 0.5, 1.5), np.ones((4, 3)), np.full((4, 3), -1.0)
    ball = Ball(*one)
    watched = one, one[2], many, bad, ball, carom.Contact
    before = [sys.getrefcount(value) for value in watched]
    for _ in range(50):
        carom.collides(one, ball), carom.contact(one, one), carom.contact(one, many)
        with pytest.raises(ValueError):
            carom.find_collisions(bad)
    assert [sys.getrefcount(value) for value in watched] == before
