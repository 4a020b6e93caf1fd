"""The Index, on a corridor that is simple enough to solve on paper."""

import copy
import math
import pickle
import tracemalloc

import carom
import numpy as np
import pytest
from carom import Index, Target

NEAR, FAR, WALL = Target("circle", 0), Target("circle", 1), Target("wall", 0)
RAY = (0, 0, 0, 1, 0)


@pytest.fixture
def index():
    circles = carom.Circles([(5, 0, 1), (10, 0, 1)], layer=[1, 2], group=[7, 0])
    return Index(circles, carom.Walls([(20, -5, 20, 5)], layer=4))


def test_queries(index):
    assert index.collisions((7.5, 0, 1.5)) == [NEAR, FAR]
    assert index.collisions((19, 0, 0), tolerance=1) == [WALL]
    assert index.nearest((18, 0, 0)) == [carom.Neighbour(WALL, gap=2)]
    assert index.nearest((18, 0, 0), k=2**40) == [(WALL, 2), (FAR, 7), (NEAR, 12)]
    assert index.all_hits(RAY) == [(NEAR, 4), (FAR, 9), (WALL, 20)]
    assert index.first_hit(RAY, until=3) is None
    assert (index.any_hit(RAY, 3), index.any_hit(RAY, 4)) == (False, True)
    assert index.describe(RAY, index.first_hit(RAY)).point == (4, 0)
    assert repr(index) == "<Index: circles=2, walls=1>"
    assert repr(Index()) == "<Index: circles=0, walls=0>"


@pytest.mark.parametrize(
    ("options", "target"),
    [
        ({"mask": 4}, WALL),
        ({"mask": ~1}, FAR),
        ({"group": 7}, FAR),
        ({"ignore": None}, NEAR),
        ({"ignore": 0}, FAR),
        ({"ignore": ("circle", 0)}, FAR),
        ({"ignore": (0, 1)}, WALL),
        ({"ignore": FAR}, NEAR),
        ({"ignore": WALL}, NEAR),
        ({"ignore": [NEAR, 1]}, WALL),
        ({"ignore": np.arange(2)}, WALL),
        ({"tolerance": 4, "start": "skip"}, FAR),
    ],
)
def test_options_choose_the_target(index, options, target):
    assert index.first_hit(RAY, **options).target == target
    assert index.first_hits([RAY], **options)[0].target == target


@pytest.mark.parametrize(
    "walls",
    [
        carom.Walls(np.array([(3, -5, 3, 5, 0.5), (6, -5, 6, 5, 0.5)]), layer=[1, 2]),
        {"x1": [3, 6], "y1": -5, "x2": [3, 6], "y2": 5, "r": 0.5, "layer": [1, 2]},
        np.rec.fromrecords(
            [(1, 0.5, 3, 3, -5, 5), (2, 0.5, 6, 6, -5, 5)], names="layer,r,x1,x2,y1,y2"
        ),
    ],
    ids=["array", "dict", "structured"],
)
def test_every_form_of_walls_keeps_its_filters(walls):
    assert Index(walls=walls).all_hits(RAY) == [(WALL, 2.5), (("wall", 1), 5.5)]
    assert Index(walls=walls).all_hits(RAY, mask=2) == [(("wall", 1), 5.5)]


def test_a_cast_may_leave_a_wall(index):
    assert index.any_hit((20, 0, 1, 1, 0))
    assert not index.any_hit((20, 0, 1, 1, 0), wall_start="skip")


def test_a_cast_can_hold_the_circles_still():
    index = Index([(5, 0, 1, -1, 0)])
    assert index.first_hit(RAY) == (NEAR, 2)
    hit = index.first_hit(RAY, hold_still=True)
    assert hit == index.first_hits([RAY], hold_still=True)[0] == (NEAR, 4)
    assert index.describe(RAY, hit, hold_still=True).point == (4, 0)
    with pytest.raises(ValueError, match="hit is not one of this shot"):
        index.describe(RAY, hit)


def test_circles_come_and_go_and_keep_their_rows(index):
    assert index.add_circle((15, 0, 1), layer=8, mask=2, group=3) == 2
    for options in {"mask": ~8}, {"layer": 1}, {"group": 3}:
        assert index.collisions((15, 0, 0), **options) == []
    index.remove_circle(0)
    assert index.all_hits(RAY) == [(FAR, 9), (("circle", 2), 14), (WALL, 20)]
    assert copy.copy(index).add_circle((2, 0, 1)) == index.add_circle((2, 0, 1)) == 0
    assert index.first_hit(RAY, mask=1, layer=1 << 31, group=7) == (NEAR, 1)


def test_placing_discs_one_by_one_equals_brute_force():
    index, placed = Index(), []
    for disc in np.random.default_rng(1).integers(1, (200, 200, 6), (2000, 3)).tolist():
        x, y, r = disc
        met = [
            i for i, (a, b, s) in enumerate(placed) if (a - x) ** 2 + (b - y) ** 2 <= (r + s) ** 2
        ]
        assert [target.index for target in index.collisions(tuple(map(float, disc)))] == met
        if not met:
            assert index.add_circle(disc) == len(placed)
            placed.append(disc)
    assert 300 < len(placed) < 1500


def test_many_shots(index):
    shots = carom.Circles([RAY] * 4, layer=[1, 1, 1, 0])
    hits = index.first_hits(shots, already_hit=[None, NEAR, [0, FAR], []])
    assert list(hits) == [(NEAR, 4), (FAR, 9), (WALL, 20), None]
    assert hits.time.tolist() == [4, 9, 20, math.inf]
    assert hits.index[hits.kind == "circle"].tolist() == [0, 1]
    assert hits.kind.tolist() == ["circle", "circle", "wall", ""]


def test_a_slide_runs_along_a_wall(index):
    slide = index.slide((17, 0, 1), move=(4, 3), skin=0.125)
    assert slide.position == pytest.approx((18.875, 3))
    assert slide.met == (carom.Obstacle(WALL, normal=(1, 0)),)


def test_a_failed_change_changes_nothing(index):
    with pytest.raises(ValueError):
        index.set_circles([(1, 0, 0.5), (0, 0, -1)])
    with pytest.raises(ValueError):
        index.set_circle(0, (0, 0, -1))
    assert index.first_hit(RAY) == copy.copy(index).first_hit(RAY) == (NEAR, 4)


@pytest.mark.parametrize(
    "clone", [copy.copy, copy.deepcopy, lambda value: pickle.loads(pickle.dumps(value))]
)
def test_a_copy_is_a_snapshot(index, clone):
    rows, layer = np.array([(3.0, 0, 1), (6, 0, 1)]), np.array([1, 2], np.uint32)
    index.set_circle(0, (2, 0, 1))
    index.set_circles(carom.Circles(rows, layer=layer))
    index.set_circle(1, (8, 0, 1))
    rows[:], layer[:] = 0, 0
    other = clone(index)
    index.set_circle(0, (0, 9, 1))
    for snapshot in other, clone(other):
        assert snapshot.all_hits(RAY) == [(NEAR, 2), (FAR, 7), (WALL, 20)]
        assert snapshot.all_hits(RAY, mask=6) == index.all_hits(RAY) == [(FAR, 7), (WALL, 20)]


def test_it_is_read_back_as_it_is_now(index):
    index.set_circle(1, (8, 0, 1, 0, 2))
    circles, walls = index.circles(), index.walls()
    assert circles.rows.tolist() == [[5, 0, 1, 0, 0], [8, 0, 1, 0, 2]]
    assert (circles.layer.tolist(), circles.group.tolist()) == ([1, 2], [7, 0])
    assert (walls.rows, walls.layer.tolist()) == ([carom.Wall(20, -5, 20, 5)], [4])
    assert Index(circles, walls).all_hits(RAY) == index.all_hits(RAY)
    assert repr(copy.copy(Index())) == "<Index: circles=0, walls=0>"


def test_set_circles_copies_no_array():
    rows = np.random.default_rng(1).random((100_000, 3))
    index = Index()
    tracemalloc.start()
    index.set_circles(rows)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < rows.nbytes / 100
