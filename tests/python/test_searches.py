"""The searches, against brute force on small integers, where NumPy's arithmetic is exact."""

import tracemalloc

import carom
import numpy as np
import pytest
from carom import Circles

RANDOM = np.random.default_rng(1)
CROWD = np.column_stack([RANDOM.integers(0, 120, (400, 2)), RANDOM.integers(0, 4, 400)])
X, Y, R = CROWD.T


def brute_force(a, b, tolerance=0):
    dx, dy = (a[:, None, i] - b[None, :, i] for i in (0, 1))
    return dx * dx + dy * dy <= (a[:, None, 2] + b[None, :, 2] + tolerance) ** 2


def pairs_in(matrix):
    pairs = np.argwhere(np.triu(matrix, 1)).tolist()
    assert len(pairs) > 10
    return pairs


def packed(rows):
    """Fields in another order, of mixed types, and at odd addresses."""
    records = np.zeros(len(rows), [("flag", "u1"), ("r", "f4"), ("y", "f8"), ("x", "f8")])
    records["x"], records["y"], records["r"] = rows.T
    return records


def read_only(rows):
    return np.broadcast_to(rows.astype(float), rows.shape)


class Frame:
    """As much of a data frame as pandas and Polars have in common."""

    columns = ("x", "y", "r")

    def __init__(self, values):
        self.values = values

    def __getitem__(self, name):
        return self.values[self.columns.index(name)]


IN_PLACE = {
    "float64": lambda rows: rows.astype(np.float64),
    "float32": lambda rows: rows.astype(np.float32),
    "by columns": lambda rows: np.asfortranarray(rows, np.float32),
    "backward": lambda rows: rows[::-1, ::-1].astype(float)[::-1, ::-1],
    "sliced": lambda rows: np.repeat(np.repeat(rows.astype(float), 3, 0), 2, 1)[::3, ::2],
    "read-only": read_only,
    "packed": packed,
    "dict": lambda rows: dict(zip("xyr", rows.T.astype(float))),
    "centres": lambda rows: Circles(rows[:, :2].astype(np.float32), r=rows[:, 2].astype(float)),
    "nothing masked": lambda rows: np.ma.array(rows, float),
    "frame": lambda rows: Frame(rows.T.astype(float)),
    "memoryview": lambda rows: memoryview(rows.astype(float)),
}
CONVERTED = {
    "int64": lambda rows: rows,
    "uint8": lambda rows: rows.astype(np.uint8),
    "float16": lambda rows: rows.astype(np.float16),
    "other byte order": lambda rows: rows.astype(np.dtype(float).newbyteorder()),
    "objects": lambda rows: rows.astype(object),
    "lists": lambda rows: rows.tolist(),
    "generator": lambda rows: (carom.Circle(*row) for row in rows.tolist()),
    "mixed": lambda rows: [(*row, 0, 0)[: 3 + i % 2 * 2] for i, row in enumerate(rows.tolist())],
    "list columns": lambda rows: Circles(**dict(zip("xyr", rows.T.tolist()))),
    "list centres": lambda rows: Circles(rows[:, :2].tolist(), r=rows[:, 2]),
}


@pytest.mark.parametrize("form", IN_PLACE | CONVERTED)
def test_every_form_of_a_crowd_gives_the_same_pairs(form):
    pairs = carom.find_collisions((IN_PLACE | CONVERTED)[form](CROWD))
    assert (pairs.dtype, pairs.shape[1]) == (np.int64, 2)
    assert pairs.tolist() == pairs_in(brute_force(CROWD, CROWD))


def peak_of(call, argument):
    tracemalloc.start()
    try:
        call(argument)
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("form", [*IN_PLACE, "int64"])
def test_float_arrays_are_not_copied(form):
    count = 100_000
    apart = np.column_stack([np.arange(count) * 3, np.zeros(count, int), np.ones(count, int)])
    circles = (IN_PLACE | CONVERTED)[form](apart)
    for call in carom.find_collisions, lambda many: carom.collides(many, (0, 0, 1)):
        # The answers take a byte a row at most, and a copy of one column would take four.
        assert (peak_of(call, circles) < 2 * count) == (form in IN_PLACE)


def test_columns_with_one_radius_for_all():
    equal = np.column_stack([X, Y, np.full(len(X), 2)])
    expected = pairs_in(brute_force(equal, equal))
    assert carom.find_collisions(Circles(x=X, y=Y, r=2)).tolist() == expected
    assert carom.find_collisions(Circles(CROWD[:, :2], r=np.float32(2))).tolist() == expected


def test_a_view_sees_later_changes():
    rows, layer = np.array([(0, 0, 1), (5, 0, 1)]), np.array([1, 1])
    view = Circles(rows, layer=layer)
    assert carom.find_collisions(view).shape == (0, 2)
    rows[1, 0] = 1
    assert len(carom.find_collisions(view)) == 1
    layer[0] = 0
    assert len(carom.find_collisions(view)) == 0


@pytest.mark.parametrize("threads", [0, 1, 2])
def test_tolerance_and_threads(threads):
    pairs = carom.find_collisions(CROWD, tolerance=2, threads=threads)
    assert pairs.tolist() == pairs_in(brute_force(CROWD, CROWD, 2))


@pytest.mark.parametrize("dtype", ["i1", "u1", "u2", "i4", "u4", "i8", "u8", ">u4", object])
def test_filters(dtype):
    layer, mask, group = np.random.default_rng(2).integers(0, 8, (3, len(CROWD)))
    sees = (layer[:, None] & mask) != 0
    allowed = sees & sees.T & ((group[:, None] != group) | (group == 0))
    expected = pairs_in(brute_force(CROWD, CROWD) & allowed)
    filters = {"layer": layer.astype(dtype), "mask": mask.astype(dtype), "group": group.tolist()}
    assert carom.find_collisions(Circles(CROWD, **filters)).tolist() == expected
    assert carom.find_collisions({"x": X, "y": Y, "r": R, **filters}).tolist() == expected


def test_a_negative_mask_is_a_complement():
    twins = [(0, 0, 1)] * 3
    for mask in ~2, [~2] * 3, np.full(3, ~2, np.int8), np.full(3, ~2):
        view = Circles(twins, layer=[1 << 31, 2, 1 << 9], mask=mask)
        assert carom.find_collisions(view).tolist() == [[0, 2]]


def test_a_dead_row_is_not_read():
    rows = [(0, 0, 1), (np.nan, 0, -1), (1, 0, 1)]
    alive = np.array([True, False, True])
    assert carom.find_collisions(Circles(rows, layer=alive)).tolist() == [[0, 2]]


def test_between_two_crowds():
    first, second = CROWD[:150], CROWD[150:]
    expected = np.argwhere(brute_force(first, second)).tolist()
    assert carom.find_collisions_between(first, second).tolist() == expected
    assert carom.find_collisions_between((0, 0, 1), [(9, 0, 1), (2, 0, 1)]).tolist() == [[0, 1]]


def test_hits_come_earliest_first():
    rows = [(0, 0, 1, 1, 0), (10, 0, 1, -1, 0), (5, 0, 1), (5, 1, 1)]
    hits = carom.find_hits(rows[:3], 10)
    assert list(hits) == [(0, 2, 3), (1, 2, 3), carom.PairHit(a=0, b=1, time=4)]
    assert (hits.a.tolist(), hits.time.tolist()) == ([0, 1, 0], [3, 3, 4])
    assert list(carom.find_hits(rows, 1)) == [(2, 3, 0)]
    assert list(carom.find_hits(rows, 1, start="skip")) == []
    shots = Circles([(0, 0), (0, 7)], r=0, vx=2)
    assert list(carom.find_hits_between(shots, rows[2:3], until=2)) == [(0, 0, 2)]


@pytest.mark.parametrize("nothing", [[], (), np.array([]), np.empty((0, 3)), Circles([], r=1)])
def test_no_circles_have_no_pairs(nothing):
    assert carom.find_collisions(nothing).shape == (0, 2)
    assert len(carom.find_hits_between(nothing, CROWD, 1)) == 0


def test_too_many_pairs_is_an_error():
    assert len(carom.find_collisions(np.ones((100, 3)), max_pairs=4950)) == 4950
    with pytest.raises(carom.TooManyPairs, match="max_pairs"):
        carom.find_collisions(np.ones((100, 3)), max_pairs=4949)
