"""Python against the C++ library, bit for bit, on what native/reference.cpp prints."""

import os
import subprocess
from collections import defaultdict

import carom
import numpy as np
import pytest

STARTS = ["report", "if_approaching", "skip"]
CODES = {"bounce": 0, "enter": 1, "leave": 2, "wrap": 3, "disc": 0, "wall": 1, "side": 2}
CODES["circle"] = 0


@pytest.fixture(scope="module")
def native():
    printed = subprocess.check_output([os.environ["CAROM_REFERENCE"]], text=True)
    lines = defaultdict(list)
    for tag, *numbers in map(str.split, printed.splitlines()):
        lines[tag].append([float.fromhex(number) for number in numbers])
    return dict(lines)


def bits(value):
    """Every number in the value, in a form that tells 0 from -0."""
    if value is None:
        return []
    if isinstance(value, (tuple, list, bytes, np.ndarray, carom.Table)):
        return [number for part in value for number in bits(part)]
    return [float(CODES.get(value, value)).hex()]


def assert_same(answers, expected):
    assert any(expected)
    assert [bits(answer) for answer in answers] == [bits(numbers) for numbers in expected]


def options_for(name, tolerance, until, start):
    options = {"tolerance": tolerance}
    if "hit" in name or name == "closest_approach":
        options["until"] = until
    if "hit" in name:
        options["start"] = STARTS[int(start)]
    return options


PAIR_CALLS = ["collides", "relation", "contact", "contains", "crossings"]
PAIR_CALLS += ["contact_times", "closest_approach", "first_hit", "first_hit_time"]


@pytest.mark.parametrize("name", [*PAIR_CALLS, "wall_contact", "first_wall_hit"])
def test_hard_pairs(native, name):
    answers = []
    for row in native["pair"]:
        a, (x, y, r, vx, vy) = tuple(row[:5]), row[5:10]
        b = (x, y, vx, vy, r) if "wall" in name else (x, y, r, vx, vy)
        answers.append(getattr(carom, name)(a, b, **options_for(name, *row[10:])))
    assert_same(answers, native[name])


def test_hard_pairs_through_the_shortcut(native):
    rows, expected = np.array(native["pair"]), np.array(native["collides"])
    plain = rows[:, 10] == 0
    answers = [carom.collides(tuple(row[:3]), tuple(row[5:10])) for row in rows[plain].tolist()]
    assert len(answers) > 1000
    assert_same(answers, expected[plain].tolist())


@pytest.mark.parametrize("name", PAIR_CALLS)
def test_hard_pairs_row_by_row(native, name):
    rows = np.array(native["pair"])
    alike = defaultdict(list)
    for i, row in enumerate(native["pair"]):
        alike[tuple(row[10:])].append(i)
    answers = [None] * len(rows)
    for options, chosen in alike.items():
        a, b = rows[chosen, :5], rows[chosen, 5:10]
        batch = getattr(carom, name)(a, b, **options_for(name, *options))
        for i, answer in zip(chosen, batch, strict=True):
            answers[i] = answer
    assert_same(answers, native[name])


def filtered(native):
    layer, mask, group = np.array(native["filters"], np.int64).T
    return carom.Circles(np.array(native["circle"]), layer=layer, mask=mask, group=group)


@pytest.mark.parametrize("threads", [1, 2])
def test_searches(native, threads):
    circles, shots, some = np.array(native["circle"]), native["shot"], filtered(native)
    for name, arguments, options in [
        ("find_collisions", [circles], {}),
        ("find_hits", [some, 1], {"tolerance": 0.125, "start": "skip"}),
        ("find_collisions_between", [some, shots], {"tolerance": 0.125}),
        ("find_hits_between", [shots, circles, 2], {}),
    ]:
        assert_same([getattr(carom, name)(*arguments, threads=threads, **options)], native[name])


def test_casts_and_slides(native):
    index, shots = carom.Index(filtered(native), native["wall"]), native["shot"]
    options = {"mask": 5, "group": 1, "start": "if_approaching"}
    casts = [index.first_hit(shot, 4, **options) for shot in shots]
    assert_same(casts, native["cast"])
    assert_same(index.first_hits(np.array(shots), 4, **options), native["cast"])
    assert_same([c and index.describe(s, c) for s, c in zip(shots, casts)], native["describe"])
    assert_same([index.collisions(s, tolerance=0.5) for s in shots], native["collisions"])
    assert_same([index.nearest(s, 3, **options) for s in shots], native["nearest"])
    assert_same([index.all_hits(s, 4, **options) for s in shots], native["all_hits"])
    assert_same([index.slide(s, (4 * s[3], 4 * s[4]), 0.01) for s in shots], native["slide"])


def saved(native, tag):
    return bytes(map(int, native[tag][0]))


def test_a_world_saved_natively_resumes(native):
    world = carom.World.load(saved(native, "saved"))
    events = world.advance_to(60).events
    assert len(events) > 500
    assert_same([events], native["events_after"])
    assert_same(zip(world, world.discs()), native["disc_after"])
    assert_same([(handle, world.disc(handle)) for handle in world], native["disc_after"])
    assert_same([divmod(world.hash(), 2**32)], native["hash_after"])
    assert world.save() == saved(native, "saved_after")


def test_a_world_built_here_saves_the_native_bytes(native):
    world = carom.World(boundary="reflect", width=40, height=41, time=1, walls=native["world_wall"])
    for row in native["disc"]:
        world.add(carom.Disc(*row[:7], *map(int, row[7:10]), sensor=bool(row[10])))
    assert_same([world.advance_to(20).events], native["events_before"])
    assert world.save() == saved(native, "saved")


def test_the_defaults_of_a_world_are_the_native_ones(native):
    assert carom.World().save() == saved(native, "empty_world")
