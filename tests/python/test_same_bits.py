"""Replays the cases of tests/determinism/cases.cpp, and compares the results bit for bit."""

import json
import math
import os
import re
from collections import defaultdict
from pathlib import Path

import carom
import numpy as np
import pytest

FILTERS = ("layer", "mask", "group")
# A Ring has the fields of a Circle, and a SolidId those of a Handle.
NAMED_TUPLES = {
    frozenset(value._fields): value
    for value in vars(carom).values()
    if hasattr(value, "_fields") and value not in (carom.Ring, carom.SolidId)
}
SOLIDS = {
    name.lower(): getattr(carom, name) for name in ("Wall", "Box", "Polygon", "Ring", "Tiles")
}
ROWS = (carom.MovingCircle, carom.Trajectory)
INDEX_METHODS = {"describe_cast": "describe", "describe_curved_cast": "describe_curved"}
PAIR_CALLS = ["collides", "relation", "contact", "contains", "crossings"]
PAIR_CALLS += ["contact_times", "closest_approach", "first_hit", "first_hit_time"]
PAIR_CALLS += ["first_curved_hit", "first_curved_hit_time"]


@pytest.fixture(scope="module")
def cases():
    lines = Path(os.environ["CAROM_CASES"]).read_text("utf-8").splitlines()
    return [{"options": {}} | json.loads(line) for line in lines]


def to_python(value):
    """An argument or a result of a case, in the form that the package takes or gives."""
    if isinstance(value, list):
        if value and isinstance(value[0], dict) and "layer" in value[0]:
            return with_filters(value)
        if value and isinstance(value[0], dict) and "id" in value[0]:
            return {name: [waypoint[name] for waypoint in value] for name in value[0]}
        items = [to_python(item) for item in value]
        return np.array(items) if items and isinstance(items[0], ROWS) else items
    if isinstance(value, str) and value.upper() in carom.Relation.__members__:
        return carom.Relation[value.upper()]
    if isinstance(value, str) and value.isdigit():
        return int(value)
    if not isinstance(value, dict):
        return value
    fields = {name: to_python(field) for name, field in value.items()}
    if fields.get("type") in SOLIDS:
        if "grid" in fields:
            fields["grid"] = np.reshape(fields["grid"], (fields.pop("rows"), fields.pop("columns")))
        return SOLIDS[fields.pop("type")](**fields)
    fields |= fields.pop("filter", {})
    if fields.keys() == {"a", "b"}:
        return fields["a"], fields["b"]
    if fields.get("party", "disc") != "disc":
        fields["b"] = fields["b"].index
    return NAMED_TUPLES.get(frozenset(fields), dict)(**fields)


def with_filters(items):
    rows = to_python([{k: v for k, v in item.items() if k not in FILTERS} for item in items])
    view = (
        carom.Trajectories
        if "ax" in items[0]
        else carom.Circles
        if "x" in items[0]
        else carom.Walls
    )
    return view(rows, **{name: [item[name] for item in items] for name in FILTERS})


def bits(value):
    """The value as nested lists, with numbers in a form that tells 0 from -0."""
    if value is None or isinstance(value, str):
        return value
    if isinstance(value, (carom.Circles, carom.Walls)):
        return bits([value.rows, value.layer, value.mask, value.group] if len(value.rows) else [])
    if isinstance(value, (carom.Polygon, carom.Tiles)):
        return bits(vars(value))
    if isinstance(value, dict):
        return {name: bits(field) for name, field in value.items()}
    if isinstance(value, (tuple, list, bytes, np.ndarray, carom.Table)):
        return [bits(part) for part in value]
    # A hash has more bits than a float does.
    return value if isinstance(value, int) and value > 2**53 else float(value).hex()


def assert_same(found, case):
    assert bits(found) == bits(to_python(case.get("result"))), str(case)[:1000]


def run(function, case, **more_options):
    return function(*map(to_python, case["args"]), **case["options"], **more_options)


def run_on_index(index, name, case):
    arguments = [
        carom.SolidId(*a) if isinstance(a, carom.Handle) else a
        for a in map(to_python, case["args"])
    ]
    return getattr(index, INDEX_METHODS.get(name, name))(*arguments, **case["options"])


def run_periodic(name, case, *, as_rows=False):
    a, b, period, *until = map(to_python, case["args"])
    found = getattr(carom, name)([a] if as_rows else a, b, *until, period=period, **case["options"])
    return found[0] if as_rows else found


def run_separate(case):
    """The fields of C++'s result that Python gives. A success does not say how long it took."""
    options = {name: to_python(option) for name, option in case["options"].items()}
    try:
        positions = run(carom.separate, case | {"options": options})
    except carom.NotSeparated as error:
        return {"positions": error.positions, "separated": False, "iterations": error.iterations}
    return case["result"] | {"positions": positions, "separated": True}


def cases_of(cases, name):
    if name.endswith("_hit_time"):
        times = cases_of(cases, name.removesuffix("_time"))
        return [c | {"result": c["result"]["time"] if c["result"] else math.inf} for c in times]
    chosen = [case for case in cases if case["name"] == name]
    assert chosen
    return chosen


def test_every_case_gives_the_bits_of_cpp(cases):
    owners = {"": carom, "batch": carom}
    for case in cases:
        owner, _, name = case["name"].rpartition(".")
        if case["name"] == "Index":
            owners["index"] = run(carom.Index, case)
        elif owner == "index":
            assert_same(run_on_index(owners["index"], name, case), case)
        elif case["name"] == "Crowd":
            owners["crowd"] = carom.Crowd()
        elif case["name"] == "Crowd.load":
            owners["crowd"] = carom.Crowd.load(bytes(case["args"][0]))
        elif case["name"] == "crowd.step":
            assert_same(run(owners["crowd"].step, case, index=owners["index"]), case)
        elif case["name"] == "find_wall_encounters":
            assert_same(run(carom.find_wall_encounters, case, level=owners["index"]), case)
        elif owner == "periodic":
            assert_same(run_periodic(name, case), case)
            assert_same(run_periodic(name, case, as_rows=True), case)
        elif case["name"] == "separate":
            assert_same(run_separate(case), case)
        elif case["name"] == "World":
            walls = {"walls": to_python(walls) for walls in case["args"]}
            owners["world"] = carom.World(**case["options"], **walls)
        elif case["name"] == "World.load":
            owners["world"] = carom.World.load(bytes(case["args"][0]))
        elif case["name"] == "world.options":
            options = owners["world"].options()
            assert_same({name: options.pop(name) for name in case["result"]}, case)
            # The cases list only the options of format 1, so the rest have their defaults.
            assert options == {
                "gravity": (0, 0),
                "friction": 0,
                "rest_speed": 0,
                "stop_pushers": False,
                "leave_on_remove": False,
                "save_totals": False,
            }
        elif case["name"] == "world.handles":
            world = owners["world"]
            assert_same(list(world), case)
            assert bits(world.discs()) == bits([world.disc(handle) for handle in world])
        else:
            assert_same(run(getattr(owners[owner], name), case), case)
    assert len(cases) > 25_000


@pytest.mark.parametrize("name", ["first_hit_time", "first_curved_hit_time"])
def test_the_time_of_a_hit_alone(cases, name):
    for case in cases_of(cases, name):
        assert_same(run(getattr(carom, name), case), case)


def test_plain_tuples_through_the_fast_path(cases):
    plain = [case for case in cases_of(cases, "collides") if case["options"]["tolerance"] == 0]
    assert len(plain) > 1000
    for case in plain:
        a, b = map(to_python, case["args"])
        assert_same(carom.collides(a[:3], tuple(b)), case)


@pytest.mark.parametrize("name", PAIR_CALLS)
def test_hard_pairs_row_by_row(cases, name):
    alike = defaultdict(list)
    for case in cases_of(cases, name):
        alike[(*case["args"][2:], *case["options"].values())].append(case)
    for group in alike.values():
        a, b = ([case["args"][side] for case in group] for side in (0, 1))
        batch = run(getattr(carom, name), group[0] | {"args": [a, b, *group[0]["args"][2:]]})
        for found, case in zip(batch, group, strict=True):
            assert_same(found, case)


def test_searches_on_two_threads(cases):
    searches = [case for case in cases if re.match("find_(?!.*encounters)", case["name"])]
    assert searches
    for case in searches:
        assert_same(run(getattr(carom, case["name"]), case, threads=2), case)
