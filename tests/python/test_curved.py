"""The curved calls. Each expected figure has a closed form, or comes from brute force."""

import itertools
import math
import pickle
import re
from types import SimpleNamespace

import carom
import numpy as np
import pytest
from carom import (
    Circles,
    Index,
    Trajectories,
    Trajectory,
    find_curved_hits,
    first_curved_hit,
    first_curved_hit_time,
)

# Its height is 10 t − t², which is 9 at t = 1 and 9, and 16 at t = 2 and 8.
BALL = Trajectory(0, 0, 1, vy=10, ay=-2)
HOOP = (0, 12.5, 2.5)
FLOOR = (-5, -1, 5, -1)


def refuses(text):
    return pytest.raises(ValueError, match=re.escape(text))


@pytest.fixture
def swarm():
    random = np.random.default_rng(16)
    low, high = (0, 0, 0.2, -2, -2, -2, -2, 0, 0.5), (20, 20, 0.6, 2, 2, 2, 2, 0.3, 3)
    return random.uniform(low, high, (60, 9))


def test_a_thrown_ball_meets_its_target_twice():
    assert carom.curved_contacts(BALL, HOOP) == [(1, 2), (8, 9)]
    assert carom.curved_contacts(BALL, HOOP, until=7) == [carom.Interval(enter=1, exit=2)]
    assert first_curved_hit(BALL, HOOP) == (1, 2, (0, 10), (0, 1), False, True)
    assert first_curved_hit_time(BALL, (0, 12.5, 0), tolerance=2.5) == 1
    assert first_curved_hit(BALL, HOOP, 0.5) is None
    assert first_curved_hit_time(BALL, HOOP, 0.5) == math.inf
    assert carom.closest_curved_approach(BALL, (0, 30, 1)) == (5, 3, carom.Relation.SEPARATE)


def test_a_ball_that_leaves_the_floor_lands_on_it_again():
    assert carom.first_curved_wall_hit(BALL, FLOOR).time == 0
    assert carom.first_curved_wall_hit(BALL, FLOOR, start="if_approaching").time == 10
    assert carom.first_curved_wall_hit(BALL, FLOOR, 9, start="skip") is None


def test_braking_and_aiming():
    puck = carom.brake((0, 0, 1, 4, 0), 1)
    assert puck == Trajectory(0, 0, 1, vx=4, ax=-1, stop=4)
    assert carom.curved_contacts(puck, (10, 0, 1)) == [(4, math.inf)]
    aim = carom.intercept((0, 0, 0), 5, (4, 0, 0, 0, 3))
    assert (aim.time, aim.velocity.x, aim.velocity.y) == (1, 4, 3)
    assert carom.intercept((0, 0, 0), 5, (4, 0, 0, 0, 3), until=0.5) is None
    assert pickle.loads(pickle.dumps((puck, aim))) == (puck, aim)


@pytest.mark.parametrize(
    "ball",
    [
        tuple(BALL),
        tuple(map(float, BALL[:7])),
        list(BALL[:8]),
        np.array(BALL[:7]),
        {"x": 0, "y": 0, "r": 1, "vy": 10, "ay": -2},
        SimpleNamespace(x=0, y=0, r=1, vy=10, ay=-2),
    ],
)
def test_every_form_of_one_trajectory(ball):
    assert carom.curved_contacts(ball, carom.Circle(*HOOP)) == [(1, 2), (8, 9)]
    assert first_curved_hit_time([ball, ball], HOOP).tolist() == [1, 1]
    assert first_curved_hit_time(ball, [HOOP, (9, 0, 1)]).tolist() == [1, math.inf]


@pytest.mark.parametrize("count", range(3, 10))
def test_what_a_tuple_or_an_array_leaves_out_has_its_default(swarm, count):
    blast = Trajectory(-9, -9, 1, growth=3)
    rows = swarm[:, :count]
    expected = [first_curved_hit(Trajectory(*row), blast) for row in rows.tolist()]
    assert [first_curved_hit(tuple(row), blast) for row in rows.tolist()] == expected
    assert list(first_curved_hit(rows, blast)) == expected
    assert list(first_curved_hit(rows.tolist(), blast)) == expected


def columns(rows):
    return dict(zip(Trajectory._fields, rows.T, strict=False))


FORMS = {
    "array": lambda rows: rows,
    "by columns": np.asfortranarray,
    "big-endian": lambda rows: rows.astype(">f8"),
    "float32": lambda rows: rows.astype(np.float32),
    "values": lambda rows: [Trajectory(*row) for row in rows],
    "generator": lambda rows: (tuple(row) for row in rows),
    "dict": columns,
    "structured": lambda rows: rows.view([(field, "f8") for field in Trajectory._fields])[:, 0],
    "keywords": lambda rows: Trajectories(**columns(rows)),
    "array and keywords": lambda rows: Trajectories(rows[:, :8], stop=rows[:, 8]),
    "list and keywords": lambda rows: Trajectories(rows[:, :8].tolist(), stop=rows[:, 8]),
    "Circles": lambda rows: Circles(rows, layer=1),
}


@pytest.mark.parametrize("form", FORMS)
def test_a_search_of_every_form_equals_brute_force(swarm, form):
    rows = swarm.astype(np.float32).astype(np.float64)
    pairs = itertools.combinations(range(len(rows)), 2)
    times = sorted((first_curved_hit_time(rows[a], rows[b], 2), a, b) for a, b in pairs)
    expected = [(a, b, time) for time, a, b in times if time < math.inf]
    assert len(expected) > 20
    assert list(find_curved_hits(FORMS[form](rows), 2)) == expected


def test_keywords_add_gravity_and_filters():
    thrown = [BALL[:5], (0, 0, 1, 0, 7)]
    balls = Trajectories(thrown, ay=-2, layer=[1, 2])
    assert carom.find_curved_hits_between(balls, HOOP, 9).a.tolist() == [0, 1]
    assert list(carom.find_curved_hits_between(Circles(HOOP, mask=1), balls, 9)) == [(0, 0, 1)]
    blasts = Trajectories([(0, 0), (6, 0), (math.nan, 0)], r=0, growth=1, layer=[1, 1, 0])
    assert list(find_curved_hits(blasts, 9)) == [(0, 1, 3)]
    assert len(find_curved_hits([], 1)) == len(first_curved_hit(np.empty((0, 7)), HOOP)) == 0
    with pytest.raises(carom.TooManyPairs):
        find_curved_hits([BALL] * 3, 1, max_pairs=2)


def test_casts_meet_circles_walls_and_solids():
    index = Index([HOOP], walls=[FLOOR])
    index.add_solid(carom.Box(-1, 22, 1, 23), layer=2)
    hits = index.all_curved_hits(BALL, wall_start="if_approaching")
    assert hits == [(("circle", 0), 1), (("wall", 1), 3), (("wall", 0), 10)]
    assert index.first_curved_hit(BALL, mask=2) == hits[1]
    assert index.first_curved_hit(BALL, 2, mask=2) is None
    assert index.describe_curved(BALL, hits[0]) == first_curved_hit(BALL, HOOP)


STRAIGHT_CALLS = {
    "a": lambda: carom.first_hit(BALL, HOOP),
    "b": lambda: carom.collides(HOOP, BALL),
    "b[1]": lambda: carom.first_hit_time(HOOP, [HOOP, BALL]),
    "circle": lambda: carom.brake(BALL, 1),
    "circles[0]": lambda: Index(Circles([BALL], layer=2)),
    "circles": lambda: carom.find_hits(Trajectories([HOOP], ay=-1), 1),
    "second": lambda: carom.find_hits_between([HOOP], BALL, 1),
    "shot": lambda: Index().bounce(BALL, 1),
    "disc": lambda: carom.World().add(BALL),
}


@pytest.mark.parametrize("place", STRAIGHT_CALLS)
def test_a_straight_call_refuses_a_trajectory(place):
    with pytest.raises(ValueError, match=re.escape(place) + " is a Trajector.* Use a curved call"):
        STRAIGHT_CALLS[place]()


ERRORS = {
    "a must be a trajectory, the first 3 to 9 of": lambda: first_curved_hit((1,) * 10, HOOP),
    "b must be a trajectory": lambda: first_curved_hit(BALL, carom.Wall(*FLOOR)),
    "b.ay must be a number": lambda: first_curved_hit(HOOP, BALL._replace(ay="g")),
    "b[1].ax is": lambda: first_curved_hit(HOOP, [BALL, BALL._replace(ax=math.nan)]),
    "a.growth is not 0": lambda: carom.closest_curved_approach(BALL._replace(growth=1), HOOP),
    "For many, call it once for each": lambda: carom.curved_contacts([BALL, BALL], HOOP),
    "trajectories[0].stop is": lambda: find_curved_hits([BALL._replace(stop=-1)], 1),
    "with k from 3 to 9, not (2, 10)": lambda: find_curved_hits(np.ones((2, 10)), 1),
    "trajectories has no column r": lambda: find_curved_hits(np.ones((2, 2)), 1),
    "trajectories.ay is given twice": lambda: find_curved_hits(Trajectories([BALL], ay=1), 1),
    "trajectories[1].ay is missing": lambda: find_curved_hits(Trajectories([HOOP] * 2, ay=[1]), 1),
    "trajectories[0].x is": lambda: find_curved_hits(np.ma.masked_equal([BALL], 0), 1),
    "not (2, 9). For trajectories, use a curved": lambda: carom.find_hits(np.ones((2, 9)), 1),
    "shot must be a circle": lambda: Index().first_hit(Trajectories(**BALL._asdict())),
    "deceleration is negative": lambda: carom.brake(HOOP, -1),
    "speed is negative": lambda: carom.intercept(HOOP, -1, BALL),
}


@pytest.mark.parametrize("text", ERRORS)
def test_an_error_names_the_place_and_the_cause(text):
    with refuses(text):
        ERRORS[text]()
