"""A field that is likely misread gets one warning. In these tests any other warning is an error."""

import json
import re
import warnings
from collections import namedtuple
from pathlib import Path
from types import SimpleNamespace

import carom
import numpy as np
import pytest
from carom import Circles, Index, Walls, World, _near_misses, find_collisions, find_hits, first_hit

# The JavaScript package is tested on the same names.
NAMES = json.loads(Path(__file__).with_name("field_names.json").read_text("utf-8"))
BALL = {"x": 0, "y": 0, "r": 1}
TARGET = (10, 0, 1)
FENCE = {"x1": 5, "y1": -5, "x2": 5, "y2": 5}
TWINS = {"x": [0, 0], "y": 0, "r": 1}


@pytest.fixture(autouse=True)
def forget_past_warnings():
    _near_misses._warned.clear()
    for checker in "CIRCLE", "TRAJECTORY", "WALL", "DISC":
        getattr(_near_misses, checker).settled.clear()


def warns(text):
    return pytest.warns(UserWarning, match=re.escape(text))


class Frame:
    def __init__(self, **columns):
        self.columns, self.values = list(columns), columns

    def __getitem__(self, name):
        return np.array(self.values[name])


class Slotted:
    __slots__ = ("VX", "r", "x", "y")

    def __init__(self, x, y, r, VX):
        self.x, self.y, self.r, self.VX = x, y, r, VX


class WithProperty(SimpleNamespace):
    VX = property(lambda self: 1)


class Row(dict):
    """A row of a pandas data frame has a method of this name."""

    def mask(self):
        pass


def records(**fields):
    return np.array([tuple(fields.values())], [(name, float) for name in fields])


@pytest.mark.parametrize(
    ("name", "field"),
    [(name, field) for field, names in NAMES["near misses"].items() for name in names],
)
def test_a_near_miss_is_named_and_still_ignored(name, field):
    world = World()
    with warns(f"disc has '{name}', which is ignored. Did you mean '{field}'"):
        handle = world.add(BALL | {name: 2})
    assert world.disc(handle) == carom.Disc(0, 0, 1)


@pytest.mark.parametrize("name", [*NAMES["own"], 7, ("vx",)])
def test_the_callers_own_fields_get_no_warning(name):
    World().add(BALL | {name: True})
    Index(TWINS | {name: [True, False]}, FENCE | {name: True})
    carom.wall_contact(BALL | {name: 1}, FENCE | {name: 1})


@pytest.mark.parametrize(
    "circle",
    [
        BALL | {"VX": 1},
        SimpleNamespace(**BALL, VX=1),
        Slotted(**BALL, VX=1),
        WithProperty(**BALL),
        namedtuple("Row", "x y r VX")(0, 0, 1, 1),
        records(**BALL, VX=1)[0],
    ],
    ids=lambda circle: type(circle).__name__,
)
def test_every_form_of_one_circle_is_checked(circle):
    with warns("a has 'VX', which is ignored. Did you mean 'vx'?"):
        assert first_hit(circle, TARGET) is None


PLACES = {
    "circles has 'VX'": lambda: find_hits(Frame(x=[0, 9], y=[0, 0], r=[1, 1], VX=[1, 0]), 9),
    "circles has 'Layer'": lambda: find_collisions(TWINS | {"Layer": [1, 0]}),
    "circles has 'Vy'": lambda: Index(Circles(records(x=0, y=0, Vy=1), r=1)),
    "circles[900] has 'VX'": lambda: find_hits([BALL] * 900 + [BALL | {"VX": 1}], 1),
    "b has 'v_x'": lambda: first_hit(TARGET, TWINS | {"v_x": 1}),
    "shot has 'vY'": lambda: Index().first_hit(BALL | {"vx": 1, "vY": 1}),
    "shots has 'VY'": lambda: Index().first_hits(TWINS | {"VY": 1}),
    "a has 'AY'": lambda: carom.first_curved_hit(BALL | {"AY": 1}, TARGET),
    "trajectories has 'grwoth'": lambda: carom.find_curved_hits(TWINS | {"grwoth": 1}, 1),
    "wall has 'R'": lambda: carom.wall_contact(BALL, FENCE | {"R": 1}),
    "walls[0] has 'R'": lambda: Index(walls=[SimpleNamespace(**FENCE, R=1)]),
    "walls has 'gruop'": lambda: World(walls=FENCE | {"gruop": [1]}),
    "disc has 'Mass'": lambda: World().add(SimpleNamespace(**BALL, Mass=2)),
    "disc has 'Mask'": lambda: World().add(Row(BALL, Mask=2)),
    "circles.mask is boolean": lambda: find_collisions(TWINS | {"mask": np.array([True, False])}),
    "circles.layer is boolean": lambda: find_collisions(TWINS | {"layer": [True, False]}),
    "circles.group is boolean": lambda: find_collisions(Circles(TWINS, group=True)),
    "walls.mask is boolean": lambda: Index(walls=Walls([FENCE], mask=[False])),
    "walls.layer is boolean": lambda: Index(walls=FENCE | {"layer": [False]}),
    "disc.mask is boolean": lambda: World().add(BALL | {"mask": False}),
    "mask is boolean": lambda: Index().collisions(BALL, mask=True),
}


@pytest.mark.parametrize("text", PLACES)
def test_there_is_one_warning_and_it_points_at_the_caller(text):
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        PLACES[text]()
        PLACES[text]()
    assert [(str(w.message)[: len(text)], w.filename) for w in caught] == [(text, __file__)]


def test_a_boolean_mask_still_filters():
    triplets = {"x": [0, 0, 0], "y": 0, "r": 1, "mask": np.array([True, False, True])}
    with warns("may remove collisions"):
        assert find_collisions(triplets).tolist() == [[0, 2]]


def test_a_filter_may_be_an_iterator():
    assert len(find_collisions(Circles(TWINS, mask=iter([1, 1])))) == 1


def test_a_name_is_the_callers_own_where_the_field_is_there_too():
    assert first_hit(BALL | {"vx": 1, "VX": 9}, TARGET).time == 8
    assert first_hit(WithProperty(**BALL, vx=1), TARGET).time == 8
    find_hits(Circles(TWINS | {"VX": [1, 2]}, vx=[1, 2]), 1)
    with warns("'VX'"):
        first_hit(WithProperty(**BALL), TARGET)


def test_a_field_that_the_call_does_not_read_gets_no_warning():
    carom.collides(TWINS | {"Layer": 1, "mask": [True, False]}, BALL | {"Mass": 1})


def test_a_warning_that_is_made_an_error_is_raised_each_time_and_changes_nothing():
    world = World()
    for _ in range(2):
        with pytest.raises(UserWarning, match="restituion"):
            world.add(BALL | {"restituion": 0.5})
    assert len(world) == 0
