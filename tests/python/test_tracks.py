"""Encounters between tracks: against fractions, and with every kind of table, id and time."""

import datetime
import itertools
import math
import pickle
import random
import re
from collections import Counter

import carom
import numpy as np
import pandas as pd
import pytest
import track_oracle
from carom import Clearance, Encounter, Relation, find_encounters, least_clearance

HEAD_ON = {"id": [7, 7, 3, 3], "t": [0, 10, 0, 10], "x": [0, 10, 10, 0], "y": 0}
NOON = np.datetime64("2026-05-01T12:00:00")
SECOND = np.timedelta64(1, "s")

CLOCKS = {
    "whole": float,
    "thirds": lambda k: k / 3,
    "roots": math.sqrt,
    "unix": lambda k: 1_777_636_800 + k * 0.1,
}


def random_track(rng, clock, unit):
    """Waypoints on a small lattice touch exactly, and often."""
    waypoints, place = [], None
    for k in sorted(rng.sample(range(10), rng.choice([1, 2, 3, 4, 6]))):
        if place is None or rng.random() > 0.25:
            place = rng.randrange(5) * unit, rng.randrange(4) * unit
        waypoints.append((clock(k), *place))
    return rng.choice([0, 0.5, 0.5, 1]) * unit, waypoints


def table_of(tracks, ids, rng):
    """The rows are shuffled, but for one of each track, which keep the ids in order."""
    rows = [(i, *point, tracks[i][0]) for i in ids for point in tracks[i][1]]
    rng.shuffle(rows)
    rows[:0] = [(i, *tracks[i][1][-1], tracks[i][0]) for i in ids]
    return dict(zip(["id", "t", "x", "y", "r"], zip(*rows)))


@pytest.mark.parametrize("clock", CLOCKS)
def test_every_time_and_gap_is_the_nearest_double_to_that_of_fractions(clock, scenes=12):
    seen = Counter()
    for seed in range(scenes):
        rng = random.Random(f"{clock} {seed}")
        unit = rng.choice([1, 1, 0.1])
        tracks = [random_track(rng, CLOCKS[clock], unit) for _ in range(6)]
        options = {
            "tolerance": rng.choice([0, 0, 0.5 * unit]),
            "hold": seed % 2 == 1,
            "max_gap": rng.choice([math.inf, CLOCKS[clock](3) - CLOCKS[clock](1)]),
        }
        if seed % 3:
            pairs, sets = itertools.combinations(range(6), 2), [range(6)]
            find, least = find_encounters, least_clearance
        else:
            sets = range(3), range(3, 6)
            pairs = itertools.product(*sets)
            find, least = carom.find_encounters_between, carom.least_clearance_between
        tables = [table_of(tracks, ids, rng) for ids in sets]
        expected, clearance = track_oracle.solve(tracks, pairs, **options)

        found = find(*tables, **options)
        assert sorted(found) == sorted(expected), (seed, options)
        assert (found.enter[1:] >= found.enter[:-1]).all()
        assert least(*tables, **options) == clearance, (seed, options)
        seen.update(all=len(found), instants=sum(found.enter == found.exit))
        seen.update(touches=sum(found.gap == 0), endless=sum(found.exit == math.inf))
    assert seen["all"] > 50 and min(seen.values()) > 0, seen


def test_waypoints_along_the_way_change_nothing():
    expected = [Encounter(7, 3, 4, 6, 5, -2, Relation.OVERLAPPING)]
    assert list(find_encounters(HEAD_ON, r=1)) == expected
    t = np.array([0, 4, 5, 5.5, 10, 0, 6, 10])
    more = {"id": [7] * 5 + [3] * 3, "t": t, "x": [*t[:5], *(10 - t[5:])], "y": 0, "r": 1}
    assert list(find_encounters(more)) == expected
    assert least_clearance(more) == Clearance(7, 3, 5, -2, Relation.OVERLAPPING)


def test_a_clearance_is_true_only_for_a_collision():
    assert least_clearance(HEAD_ON, r=1)
    apart = least_clearance(HEAD_ON | {"y": [0, 0, 3, 3]}, r=1)
    assert apart == (7, 3, 5, 1, Relation.SEPARATE) and not apart
    assert least_clearance(HEAD_ON | {"t": [0, 1, 2, 3]}, r=1) is None


@pytest.mark.parametrize(
    "ids",
    [
        ("zoe", "al"),
        (-5, -(2**63)),
        (2**64 - 1, 2**64 - 2),
        (2**70 + 1, 2**70),
        (2.5, 1.0),
        (1, "1"),
    ],
    ids=str,
)
@pytest.mark.parametrize(
    "form",
    [
        list,
        lambda ids: np.array(ids, object),
        pd.Series,
        pd.Categorical,
        lambda ids: pd.Series(ids).to_numpy(),
    ],
)
def test_ids_come_back_as_they_were_given(ids, form):
    a, b = ids
    found = find_encounters(HEAD_ON | {"id": form([a, a, b, b])}, r=1)
    assert found[0][:2] == next(iter(found))[:2] == (found.a[0], found.b[0]) == ids
    assert (type(found[0].a), type(found[0].b)) == (type(a), type(b))
    assert pickle.loads(pickle.dumps(found)) == found
    assert pd.DataFrame(found).b.tolist() == [b]


def test_any_table_will_do():
    frame = pd.DataFrame(HEAD_ON | {"id": list("bbaa")}, index=[9, 4, 4, 1]).assign(r=1)
    arrays = {name: np.array(column.tolist()) for name, column in frame.items()}
    for table in (
        frame,
        frame.convert_dtypes(),
        frame.to_records(),
        arrays,
        frame.iloc[[1, 3, 0, 2]],
    ):
        assert list(find_encounters(table)) == [("b", "a", 4, 6, 5, -2, Relation.OVERLAPPING)]
        assert len(find_encounters({name: table[name][:0] for name in arrays})) == 0


@pytest.mark.parametrize(
    "form",
    [
        np.asarray,
        lambda t: t.astype("M8[ns]"),
        lambda t: t.tolist(),
        lambda t: pd.Series(t).dt.tz_localize("UTC").dt.tz_convert("Asia/Tokyo"),
        lambda t: [time.replace(tzinfo=datetime.timezone.utc).astimezone() for time in t.tolist()],
    ],
)
def test_dates_come_back_to_the_nanosecond(form):
    tracks = HEAD_ON | {"t": form(NOON + np.array([0, 1, 0, 1]) * SECOND), "x": [0, 3, 3, 0]}
    (found,) = find_encounters(tracks, r=0.5)
    assert str(found.enter) == "2026-05-01T12:00:00.333333333"
    assert str(found.exit) == "2026-05-01T12:00:00.666666667"
    assert least_clearance(tracks, r=0.5).time == found.time == NOON + np.timedelta64(500, "ms")


def test_times_a_nanosecond_apart_stay_apart():
    t = NOON + np.array([0, 1, 1, 2], "m8[ns]")
    (found,) = find_encounters({"id": [0, 0, 1, 1], "t": t, "x": [9, 0, 2, 9], "y": 0}, r=1)
    assert found.enter == found.exit == t[1] and found.gap == 0


@pytest.mark.parametrize(("start", "unit"), [("1700-01-01", "ns"), ("1066-10-14", "us")])
def test_centuries_of_microseconds_are_exact(start, unit):
    first = np.datetime64(start, "us")
    last = first + np.timedelta64(2**53 - 1, "us")
    tracks = {"id": [0, 0, 0, 1], "t": np.array([first, first + 1, last, last]), "x": 0, "y": 0}
    (found,) = find_encounters(tracks, r=1)
    assert found.enter == last and found.enter.dtype == f"M8[{unit}]"


def test_durations_come_back_as_durations_and_forever_as_nat():
    tracks = HEAD_ON | {"t": pd.to_timedelta([-5, 5, -5, 5], "s"), "x": [0, 9, 10, 10]}
    found = find_encounters(tracks, r=2.75, hold=True)
    assert found[0].enter == 0 * SECOND and found[0].time == 5 * SECOND and np.isnat(found[0].exit)
    assert found == found[:]


def test_max_gap_among_dates_is_a_duration_or_seconds():
    tracks = HEAD_ON | {"t": NOON + np.array([0, 300, 0, 300], "m8[ms]")}
    for gap in 0.3, np.timedelta64(300, "ms"), datetime.timedelta(days=999), pd.Timedelta("300ms"):
        assert len(find_encounters(tracks, r=1, max_gap=gap)) == 1
    for gap in 0.299, np.timedelta64(299_999_999, "ns"), pd.Timedelta(299_999_999):
        assert len(find_encounters(tracks, r=1, max_gap=gap)) == 0


def test_two_sets_share_a_clock_and_keep_their_own_ids():
    ship = {"id": "ship", "t": NOON + np.array([0, 10]) * SECOND, "x": [0, 10], "y": 0}
    buoy = {"id": 4, "t": NOON + np.array([4500, 9000], "m8[ms]"), "x": 5, "y": 0}
    (found,) = carom.find_encounters_between(ship, buoy, r=1)
    assert found[:4] == ("ship", 4, buoy["t"][0], NOON + 7 * SECOND)


def test_a_track_meets_walls_and_the_tile_that_it_enters():
    robot = {"id": "r2", "t": [0, 4], "x": [0.5, 4.5], "y": 0.5, "r": 0.25}
    fence = (3, -9, 3, 9)
    assert list(carom.find_wall_encounters(robot, [(9, 9, 9, 8), fence])) == [
        ("r2", 1, 2.25, 2.75, 2.5, -0.25, Relation.OVERLAPPING)
    ]
    level = carom.Index()
    tiles = level.add_solid(carom.Tiles([[0, 0, 1, 0, 0]]), layer=2)
    (found,) = carom.find_wall_encounters(robot, level)
    assert (found.enter, found.exit) == (1.25, 2.75)
    assert level.solid_of(("wall", found.b)) == (tiles, True, 2, 0)
    assert len(carom.find_wall_encounters(robot, level, mask=1)) == 0


DATES = NOON + np.array(HEAD_ON["t"]) * SECOND
MISSING = "tracks[2].id is missing"
ERRORS = [
    ("tracks[0] and tracks[1] give one id two places at one time", {"t": [0, 0, 0, 10]}, {}),
    ("tracks[2] and tracks[3] give one id two radii", {}, {"r": [1, 1, 1, 2]}),
    ("tracks[3].x is NaN", {"x": [0, 1, 2, math.nan]}, {}),
    ("tracks[3].x is missing", {"x": [0, 1, 2]}, {}),
    (MISSING, {"id": ["a", "a"]}, {}),
    (MISSING, {"id": ["a", "a", None, "b"]}, {}),
    (MISSING, {"id": ["a", "a", pd.NA, "b"]}, {}),
    (MISSING, {"id": np.array([1, 1, math.nan, math.nan])}, {}),
    (MISSING, {"id": np.ma.masked_equal([1, 1, 2, 2], 2)}, {}),
    (MISSING, {"id": pd.Series([1, 1, None, 2], dtype="Int64")}, {}),
    (MISSING, {"id": pd.Categorical(["a", "a", None, "b"])}, {}),
    ("tracks.id must hold hashable values", {"id": [[1]] * 4}, {}),
    ("tracks[1].t is missing", {"t": np.array([NOON, "NaT", NOON, NOON], "M8[s]")}, {}),
    ("tracks[1].t is missing", {"t": [NOON, None, NOON, NOON]}, {}),
    ("tracks[0].t must be a", {"t": ["2026-05-01"] * 4}, {}),
    ("tracks.r is given twice", {"r": 1}, {}),
    ("tracks has no column r: add one, or give the radius as r=", {}, {"r": None}),
    ("max_gap is a duration, but t holds numbers", {}, {"max_gap": SECOND}),
    ("max_gap is negative", {"t": DATES}, {"max_gap": -SECOND}),
    ("max_gap is NaN", {"t": DATES}, {"max_gap": math.nan}),
]


@pytest.mark.parametrize(("message", "columns", "options"), ERRORS, ids=range(len(ERRORS)))
def test_bad_input_names_its_place(message, columns, options):
    with pytest.raises(ValueError, match=re.escape(message)):
        find_encounters(HEAD_ON | columns, **{"r": 1} | options)


def test_other_refusals():
    with pytest.raises(ValueError, match="first.t holds numbers, but second.t holds dates"):
        carom.find_encounters_between(HEAD_ON, HEAD_ON | {"t": DATES}, r=1)
    with pytest.raises(ValueError, match="tracks must be a data frame, a dict or"):
        find_encounters(np.ones((4, 4)), r=1)
    with pytest.raises(carom.TooManyPairs, match="max_encounters"):
        find_encounters(HEAD_ON, r=1, max_encounters=0)
