"""Tables as data frames, and the contacts of many frames."""

import copy
import itertools
import math
import re
import subprocess
import sys
from collections.abc import Mapping

import carom
import numpy as np
import pandas as pd
import pytest
from carom import Circles, find_contacts, find_contacts_between

BALL = (0, 0, 1, 1, 0)
OTHERS = [(1.5, 0, 1), (5, 9, 1), (2, 0, 1)]


def every_kind_of_table():
    world, crowd = carom.World(), carom.Crowd()
    world.add_discs([BALL, (5, 0, 1)])
    crowd.step(OTHERS, [(0, 0)] * 3)
    tracks = {"id": ["p", "q"], "t": 0, "x": [0, 1], "y": 0}
    return {
        "relation gap x y nx ny": carom.contact(BALL, OTHERS),
        "count everywhere x1 y1 x2 y2": carom.crossings(BALL, OTHERS),
        "hit enter exit": carom.contact_times(BALL, OTHERS),
        "hit time exit x y nx ny started_in_contact approaching": carom.first_hit(BALL, OTHERS),
        "time gap relation": carom.closest_approach(BALL, OTHERS),
        "a b time": carom.find_hits(OTHERS, 1),
        "a b relation gap x y nx ny": find_contacts(OTHERS),
        "frame a b relation gap x y nx ny": find_contacts(OTHERS, by=["u", "v", "u"]),
        "a b enter exit time gap relation": carom.find_encounters(tracks, r=1),
        "hit kind index time": carom.Index(OTHERS).first_hits([BALL]),
        "circle kind index": crowd.contacts(),
        "x y r vx vy mass restitution layer mask group sensor": world.discs(),
        "index generation": world.handles(),
        "ax ay deceleration growth unwrapped_x unwrapped_y asleep": world.motions(),
        "type party time a b a_generation b_generation x y nx ny impulse": world.advance_to(
            9, as_table=True
        ).events,
    }


def test_every_table_becomes_a_frame_with_flat_columns():
    tables = every_kind_of_table()
    assert {table._form for table in tables.values()} == carom._rows.FORMS.keys() - {"Clearance"}
    for names, table in tables.items():
        for rows in table, table[:0]:
            frame = pd.DataFrame(rows)
            assert list(frame.columns) == names.split() and len(frame) == len(rows)
            pd.testing.assert_frame_equal(frame, pd.DataFrame(rows.to_dict()))
        assert len(table) > 0


def test_a_frame_has_words_for_relations_and_nan_for_points_that_are_not_there():
    assert pd.DataFrame(carom.contact(BALL, OTHERS[::2])).values.tolist() == [
        ["overlapping", -0.5, 0.75, 0, 1, 0],
        ["touching", 0, 1, 0, 1, 0],
    ]
    hits = pd.DataFrame(carom.first_hit(BALL, OTHERS))
    assert hits.time.tolist() == [0, math.inf, 0] and hits.nx.isna().tolist() == [
        False,
        True,
        False,
    ]
    crossings = pd.DataFrame(carom.crossings(BALL, OTHERS))
    assert crossings[["x1", "y1", "x2", "y2"]].count(axis=1).tolist() == [4, 0, 2]


def test_a_table_is_a_dict_to_nobody_else():
    table = carom.contact(BALL, OTHERS)
    assert table.__class__ is carom.Table and not isinstance(table, (dict, Mapping))
    assert not hasattr(table, "keys") and table["relation"].tolist() == [2, 0, 1]
    assert np.asarray(table)["normal"].shape == (3, 2) and copy.deepcopy(table) == table


def test_the_package_does_not_import_pandas():
    program = (
        "import carom, sys; carom.find_contacts([]).to_dict(); sys.exit('pandas' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", program], check=True)


def film(seed, count, frames):
    rng = np.random.default_rng(seed)
    x, y = rng.integers(0, 12, (2, count)) / 2
    layer = rng.integers(0, 3, count)
    columns = {"x": x, "y": y, "r": 0.5, "layer": layer, "shot": rng.choice(frames, count)}
    return pd.DataFrame(columns, index=rng.permutation(count))


def brute_force(first, second, pairs, **options):
    rows_a, rows_b = list(first.itertuples()), list(second.itertuples())
    order = list(first.shot.unique())
    found = [
        (a, b, *contact, rows_a[a].shot)
        for a, b in pairs
        if rows_a[a].shot == rows_b[b].shot and rows_a[a].layer and rows_b[b].layer
        if (contact := carom.contact(rows_a[a], rows_b[b], **options))
    ]
    assert len(found) > 20
    return sorted(found, key=lambda row: order.index(row[-1]))


@pytest.mark.parametrize("options", [{}, {"tolerance": 0.25}, {"period": (6, 6)}], ids=str)
def test_contacts_by_frame_are_those_of_brute_force(options):
    first, second = film(1, 120, ["c", "a", "b"]), film(2, 90, ["b", "d", "c"])
    expected = brute_force(first, first, itertools.combinations(range(120), 2), **options)
    assert list(find_contacts(first, by="shot", **options)) == expected
    assert list(find_contacts(first, by=first.shot.to_numpy(), **options)) == expected
    expected = brute_force(first, second, itertools.product(range(120), range(90)), **options)
    assert list(find_contacts_between(first, second, by="shot", **options)) == expected

    whole = first.assign(shot=None)
    expected = brute_force(whole, whole, itertools.combinations(range(120), 2), **options)
    assert list(find_contacts(first, **options)) == expected


def test_the_column_of_frames_keeps_its_name_and_is_no_filter():
    spots = {"x": [0, 1, 2], "y": 0, "group": [5, 5, 6], "gap": [0, 1, 1]}
    assert find_contacts(Circles(spots, r=1), by="group").to_dict()["group"].tolist() == [5]
    assert find_contacts(Circles(spots, r=1), by="gap").frame.tolist() == [1]
    assert len(find_contacts((0, 0, 1), by=[1])) == len(find_contacts([], by=[])) == 0


def test_frames_of_dates_are_matched_whatever_their_unit():
    days = np.array(["2026-01-01", "2026-01-02"], "M8[D]")
    first = {"x": [0, 0], "y": 0, "r": 1, "day": days}
    (found,) = find_contacts_between(
        first, first | {"x": [1, 9], "day": days[::-1].astype("M8[ns]")}, by="day"
    )
    assert (found.a, found.b, found.frame) == (1, 0, days[1])


@pytest.mark.parametrize(
    ("message", "circles", "options"),
    [
        ("circles[1].r is negative", [BALL, (0, 0, -1), BALL], {"by": [0, 1, 0]}),
        ("by[1] is missing", OTHERS, {"by": [0, None, 0]}),
        ("by has 2 values for 3 circles", OTHERS, {"by": [0, 1]}),
        ("by is 'frame', but circles has no such column", OTHERS, {"by": "frame"}),
        ("more than 1 pairs collide", [BALL] * 4, {"by": [0, 0, 1, 1], "max_pairs": 1}),
    ],
)
def test_bad_input_names_the_row_of_the_whole_table(message, circles, options):
    with pytest.raises(ValueError, match=re.escape(message)):
        find_contacts(circles, **options)
