"""The World's calls on many discs, against the calls on one."""

import math

import carom
import numpy as np
import pytest
from carom import Circles, Disc, Handle, World

DISCS = [
    Disc(2, 2, 1, 1, 0, mass=2, restitution=0.5, layer=2),
    Disc(6, 2, 0.5, 0, -1, mass=math.inf, restitution=0.5, layer=3),
    Disc(4, 7, 1, 0, 0, mass=1, restitution=0.5, layer=1, sensor=True),
]
ROWS = np.array([disc[:5] for disc in DISCS])
COLUMNS = {field: [getattr(disc, field) for disc in DISCS] for field in Disc._fields}
KEYWORDS = {"mass": COLUMNS["mass"], "restitution": 0.5, "sensor": np.array([0, 0, 1], bool)}


def room(**options):
    return World(boundary="reflect", width=10, height=10, **options)


def one_by_one(**options):
    world = room(**options)
    return world, [world.add(disc) for disc in DISCS]


@pytest.mark.parametrize(
    ("discs", "keywords"),
    [
        (DISCS, {}),
        (iter(DISCS), {}),
        ([disc._asdict() for disc in DISCS], {}),
        (COLUMNS, {}),
        (one_by_one()[0].discs(), {}),
        (np.asarray(one_by_one()[0].discs()), {}),
        (Circles(ROWS.astype(np.float32), layer=COLUMNS["layer"]), KEYWORDS),
        (Circles(ROWS.tolist(), layer=np.array(COLUMNS["layer"])), KEYWORDS),
        (Circles([disc._replace(layer=1) for disc in DISCS], layer=COLUMNS["layer"]), {}),
        (Circles(**{f: COLUMNS[f] for f in ("x", "y", "r", "vx", "vy", "layer")}), KEYWORDS),
    ],
)
def test_every_form_adds_the_same_discs(discs, keywords):
    world = room()
    expected, handles = one_by_one()
    assert list(world.add_discs(discs, **keywords)) == handles
    assert (list(world.discs()), world.hash()) == (DISCS, expected.hash())


def test_no_discs_and_one_disc():
    world = room()
    for nothing in [], np.empty((0, 3)):
        handles = world.add_discs(nothing, growth=1)
        world.set_velocities(handles, (1, 0))
        world.set_radii(handles, [])
        assert len(handles) == len(world.discs(handles)) == len(world.motions()) == 0
    assert list(world.discs(world.add_discs(DISCS[0]))) == DISCS[:1]


def test_rates_can_be_given_as_the_discs_are_added():
    world = room()
    handles = world.add_discs(DISCS, deceleration=0.5, growth=np.array([1, 0, -2], np.float32))
    motions = world.motions(handles[::-1])
    assert (motions.deceleration.tolist(), motions.growth.tolist()) == ([0.5] * 3, [-2, 0, 1])
    assert list(world.motions()) == [world.motion(handle) for handle in world]
    assert motions.acceleration[2].tolist() == [-0.5, 0]


@pytest.mark.parametrize(
    ("many", "one", "values"),
    [
        ("set_positions", "set_position", [(8, 8), (1, 9)]),
        ("set_velocities", "set_velocity", [(1, 2), (3, 4)]),
        ("set_radii", "set_radius", [0.25, 2]),
        ("set_growths", "set_growth", [0.5, -0.5]),
        ("set_decelerations", "set_deceleration", [1, 2]),
    ],
)
@pytest.mark.parametrize("form", [list, np.array, lambda values: values[0]])
def test_steering_many_is_steering_each(many, one, values, form):
    world, _ = one_by_one()
    expected, handles = one_by_one()
    getattr(world, many)(world.handles()[[2, 0]], form(values))
    each = values if form in (list, np.array) else [values[0]] * 2
    for handle, value in zip((handles[2], handles[0]), each, strict=True):
        getattr(expected, one)(handle, value)
    assert world.hash() == expected.hash() != one_by_one()[0].hash()


def test_a_table_of_discs_gives_its_velocities_and_not_its_positions():
    world, _ = one_by_one()
    world.set_velocities(world, world.discs()[::-1])
    assert (world.discs().vx.tolist(), world.discs().vy.tolist()) == ([0, 0, 1], [0, -1, 0])


def test_handles_come_as_a_table_a_list_or_the_world():
    world, handles = one_by_one()
    world.remove(handles[0])
    assert world.add(DISCS[0]) == world.handles()[0] == Handle(0, 1)
    for all_of_them in world.handles(), np.asarray(world.handles()), list(world), world:
        assert list(world.discs(all_of_them)) == DISCS


def test_only_a_disc_that_falls_is_refused_a_deceleration():
    world, handles = one_by_one(gravity=(0, -1))
    world.set_decelerations(handles, [0, 1, 2])
    assert world.motions().deceleration.tolist() == [0, 1, 2]


STALE = Handle(1, 7)


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda w: w.add_discs([(1, 1, 1), (1, 1, -1)]), r"discs\[1\].r is negative"),
        (lambda w: w.add_discs([(1, 1, 1), (1, 1)]), r"discs\[1\] must be a circle"),
        (lambda w: w.add_discs(ROWS, mass=[1, 1, 0]), r"discs\[2\].mass is 0"),
        (lambda w: w.add_discs(ROWS, mass=[1, 1]), r"discs\[2\].mass is missing"),
        (lambda w: w.add_discs(DISCS, mass=1), "discs.mass is given twice"),
        (lambda w: w.add_discs(ROWS, growth=[1, 1]), "growth has 2 values for 3 discs"),
        (lambda w: w.add_discs(ROWS, growth=[1, 1, math.nan]), r"growth\[2\] is NaN"),
        (lambda w: w.add_discs(ROWS, deceleration=[0, 1, 0]), r"deceleration\[1\]: the disc can"),
        (lambda w: w.add_discs(carom.Trajectories(ROWS, ay=-1)), "discs is a Trajectories"),
        (lambda w: w.add(ROWS), "For many, use add_discs"),
        (lambda w: w.set_positions(w, [(1, 1), (1, 1)]), "positions has 2 elements"),
        (lambda w: w.set_velocities(w, [(1, 1), (1, 1), (1, math.inf)]), r"velocities\[2\].y"),
        (lambda w: w.set_velocities([Handle(0, 0), STALE], (1, 1)), "handle"),
        (lambda w: w.set_radii(w, [2, 2, -1]), r"radii\[2\] is negative"),
        (lambda w: w.set_radii(w.handles()[::-1], [6, 6, 6]), r"radii\[2\] is more than half"),
        (lambda w: w.set_growths([Handle(0, 0), STALE], 1), "handle"),
        (lambda w: w.set_growths([0, 1], 1), r"handles\[0\] must be a Handle"),
        (lambda w: w.set_decelerations(w.handles()[::-1], 1), "decelerations: the disc cannot"),
        (lambda w: w.discs([STALE]), "handle"),
    ],
)
def test_a_bad_call_names_the_place_and_changes_nothing(call, words):
    world, _ = one_by_one(gravity=(0, -1))
    before = world.hash()
    with pytest.raises(ValueError, match=words):
        call(world)
    assert world.hash() == before


def test_a_misspelt_column_gets_a_warning():
    with pytest.warns(UserWarning, match="Did you mean 'restitution'"):
        room().add_discs({"x": [1], "y": [1], "r": [1], "restitutiom": [0.5]})
