"""Bad input is a ValueError that names the place and the cause."""

import re
from math import inf, nan
from types import SimpleNamespace

import carom
import numpy as np
import pytest
from carom import Box, Circles, Crowd, Index, Polygon, Tiles, collides, find_collisions, first_hit

OK = (0, 0, 1)


def spoiled(row, column, value, dtype=float):
    rows = np.ones((1000, 5), dtype)
    rows[:, 0] = np.arange(1000) * 3
    rows[row, column] = value
    return rows


def add(solid, **filters):
    return Index().add_solid(solid, **filters)


def with_map():
    index = Index()
    return index, index.add_solid(Tiles([[0, 1, 0], [1, 1, 0]]))


def step(moves=((0, 0), (0, 0)), **options):
    return Crowd().step([OK, (5, 0, 1)], moves, **options)


CASES = {
    "circles[712].r is negative": lambda: find_collisions(spoiled(712, 2, -1)),
    "circles[9].y is NaN": lambda: find_collisions(spoiled(9, 1, nan, np.float32)),
    "circles[999].vx is infinite": lambda: carom.find_hits(spoiled(999, 3, inf), 1),
    "second[4].x is NaN": lambda: carom.find_collisions_between([OK], spoiled(4, 0, nan)),
    "b[300].r is negative": lambda: carom.contact(OK, spoiled(300, 2, -1, int)),
    "inner[2].x is NaN": lambda: carom.contains(OK, spoiled(2, 0, nan)),
    "shots[5].vy is NaN": lambda: Index().first_hits(spoiled(5, 4, nan)),
    "circles[6].r is NaN": lambda: Index(spoiled(6, 2, nan)),
    "circles[1] must be a circle": lambda: find_collisions([OK, (1, 2)]),
    "circles[2] must be a circle": lambda: find_collisions([OK, OK, None]),
    "circles[1].y must be a number": lambda: find_collisions([OK, (1, "2", 3)]),
    "circles[3].x must be a number": lambda: find_collisions(spoiled(3, 0, None, object)),
    "circles[1].r must be a number": lambda: find_collisions(Circles(x=0, y=0, r=[1, "big"])),
    "circles[1].mask must be an integer": lambda: find_collisions(
        Circles([OK, OK], mask=np.array([1, 2**32]))
    ),
    "circles[0].layer must be an integer": lambda: find_collisions(
        Circles([OK], layer=np.array([0.5]))
    ),
    "circles.group must be an integer": lambda: find_collisions(Circles([OK], group=2**32)),
    "circles[1].r is NaN": lambda: find_collisions(np.ma.masked_equal([OK, (0, 0, 7)], 7)),
    "circles[1].x is NaN": lambda: find_collisions(
        Circles(x=np.ma.masked_equal([1.0, 7.0], 7), y=0, r=1)
    ),
    "circles[1].layer must be an integer": lambda: find_collisions(
        Circles([OK, OK], layer=np.ma.masked_equal([1, 7], 7))
    ),
    "walls has no column y2": lambda: Index(walls={"x1": [0], "y1": [0], "x2": [1]}),
    "walls[1].x2 is missing": lambda: Index(walls={"x1": [0, 1], "y1": 0, "x2": [1], "y2": 1}),
    "walls[1].y1 is NaN": lambda: Index(walls={"x1": 0, "y1": [0, nan], "x2": 1, "y2": 1}),
    "b.vx must be a number": lambda: collides(OK, SimpleNamespace(x=0, y=0, r=1, vx=None)),
    "b.y is infinite": lambda: collides(OK, SimpleNamespace(x=0, y=inf, r=1)),
    "not namespace(x=0, y=0)": lambda: collides(OK, SimpleNamespace(x=0, y=0)),
    "circles[2].y is missing": lambda: find_collisions(Circles(x=[1, 2, 3], y=[1, 2], r=1)),
    "circles must have the shape (n, 3) or (n, 5), not (3, 4)": lambda: find_collisions(
        np.ones((3, 4))
    ),
    "circles has no column r": lambda: find_collisions(np.ones((3, 2))),
    "circles.x must have the shape (n,)": lambda: find_collisions(
        Circles(x=np.ones((2, 2)), y=0, r=1)
    ),
    "circles.x must hold real numbers": lambda: find_collisions(np.ones((3, 3), complex)),
    "circles.r is given twice": lambda: find_collisions(Circles(np.ones((3, 3)), r=1)),
    "circles must be a circle": lambda: find_collisions(None),
    "a has 2 circles and b has 3": lambda: collides([OK] * 2, [OK] * 3),
    "a has filters": lambda: collides(Circles([OK], layer=2), OK),
    "a.r is negative": lambda: collides((0, 0, -1), OK),
    "b.x is NaN": lambda: collides(OK, (nan, 0, 1)),
    "b.vx is infinite": lambda: first_hit(OK, (0, 0, 1, inf, 0)),
    "b.vy must be a number": lambda: collides(OK, (0, 0, 1, 0, None)),
    "a.x must be a number that a float can hold": lambda: collides((10**400, 0, 1), OK),
    "a must be a circle, (x, y, r) or (x, y, r, vx, vy), not (1, 2)": lambda: collides((1, 2), OK),
    "not None": lambda: collides(OK, None),
    "not 'abc'": lambda: collides("abc", OK),
    "not b'abc'": lambda: collides(b"abc", OK),
    "not Wall(": lambda: collides(OK, carom.Wall(0, 0, 1, 1)),
    "wall must be a wall": lambda: carom.wall_contact(OK, carom.MovingCircle(0, 0, 1)),
    "walls[1].r is negative": lambda: Index(walls=[(0, 0, 1, 1), (0, 0, 1, 1, -1)]),
    "walls[0] must be a wall": lambda: Index(walls=[OK]),
    "tolerance is negative": lambda: collides(OK, OK, tolerance=-1),
    "tolerance must be a number": lambda: find_collisions([OK], tolerance=None),
    "until is NaN": lambda: first_hit(OK, OK, nan),
    "start must be 'report' or": lambda: first_hit(OK, OK, start="never"),
    "threads must be an integer from 0": lambda: find_collisions([OK], threads=-1),
    "k must be an integer": lambda: Index().nearest(OK, 1.5),
    "ignore[1] must be an integer": lambda: Index().first_hit(OK, ignore=[0, -1]),
    "ignore.kind must be 'circle' or": lambda: Index().first_hit(OK, ignore=("disc", 0)),
    "already_hit has 2 entries for 1 shots": lambda: Index().first_hits([OK], already_hit=[0, 1]),
    "circles[3] is not in the index": lambda: Index([OK]).set_circle(3, OK),
    "hit must be a CastHit, not None": lambda: Index().describe(OK, None),
    "move must be (x, y)": lambda: Index().slide(OK, (1, 2, 3), 0.1),
    "circle.r is negative": lambda: Index().add_circle((0, 0, -1)),
    "layer is 0": lambda: Index().add_circle(OK, layer=0),
    "circles[1] is not in the index": lambda: Index([OK]).remove_circle(1),
    "solid must be a Wall, Box, Polygon, Tiles or Ring, not (0, 0, 1, 1)": lambda: add(
        (0, 0, 1, 1)
    ),
    "mask must be an integer of 32 bits": lambda: add(Box(0, 0, 1, 1), mask=0.5),
    "box.y1 must be a number": lambda: add(Box(0, 0, 1, None)),
    "box.x1 is not greater than box.x0": lambda: add(Box(2, 0, 1, 1)),
    "ring.r must be a number": lambda: add(carom.Ring(0, 0, "6")),
    "polygon.corners must be a list": lambda: add(Polygon(3)),
    "polygon.corners[1] must be (x, y)": lambda: add(Polygon([(0, 0), OK, (1, 1)])),
    "polygon.corners[2].y must be a number": lambda: add(Polygon([(0, 0), (1, 0), (1, None)])),
    "edge 0 (corners 0 to 1) meets edge 2": lambda: add(Polygon([(0, 0), (1, 1), (1, 0), (0, 1)])),
    "tiles.grid must be a list of rows or an array, not None": lambda: add(Tiles(None)),
    "tiles.grid must have the shape (rows, columns), not (4,)": lambda: add(Tiles(np.ones(4))),
    "tiles.grid[0] must be a list of numbers or booleans, not 1": lambda: add(Tiles([1, 0])),
    "tiles.grid[0] must be a list of numbers or booleans, not '#.'": lambda: add(Tiles(["#."])),
    "tiles.grid[0][0] must be a number or a boolean, not '#'": lambda: add(Tiles([list("#.")])),
    "tiles.grid[1][0] must be a number or a boolean, not nan": lambda: add(
        Tiles(np.array([[0], [nan]]))
    ),
    "tiles.grid[0][1] must be a number or a boolean, not None": lambda: add(
        Tiles(np.ma.masked_equal([[1, 7]], 7))
    ),
    "tiles.grid[1] has 1 tiles, but tiles.grid[0] has 2": lambda: add(Tiles([[1, 0], [1]])),
    "tiles.grid has no tiles": lambda: add(Tiles([])),
    "tiles.size is 0": lambda: add(Tiles([[1]], 0)),
    "tiles.origin must be (x, y)": lambda: add(Tiles([[1]], origin=0)),
    "column is 3, but the map has 3 columns": lambda: Index.set_tile(*with_map(), 3, 0, True),
    "row must be an integer from 0": lambda: Index.set_tile(*with_map(), 0, -1, True),
    "offset.y is NaN": lambda: Index.move_solid(*with_map(), (0, nan)),
    "solid must be a SolidId, not 0": lambda: Index().remove_solid(0),
    "such as solid_of(target).solid": lambda: Index().remove_solid(carom.Target("wall", 0)),
    "target must be a Target, not None": lambda: Index().solid_of(None),
    "solids[1]: box.x0 must be a number": lambda: Index().set_solids([None, Box("0", 0, 1, 1)]),
    "solids[0]: generation must be": lambda: Index().set_solids(
        [carom.SolidSlot(None, generation=-1)]
    ),
    "not Box(x0=0, y0=0, x1=1, y1=1). A solid goes in Index.add_solid": lambda: Index(
        walls=[Box(0, 0, 1, 1)]
    ),
    "not Ring(x=0, y=0, r=6). A solid goes in": lambda: collides(OK, carom.Ring(0, 0, 6)),
    "within is negative": lambda: Index().push_out(OK, -1),
    "restitution is more than 1": lambda: Index().bounce(OK, 1, restitution=2),
    "max_bounces must be an integer": lambda: Index().bounce(OK, 1, max_bounces=-1),
    "moves has 1 elements for 2 circles": lambda: step([(0, 0)]),
    "moves must have the shape (n, 2), not (2, 3)": lambda: step(np.ones((2, 3))),
    "moves[0] must be (x, y), not 1": lambda: step((1, 0)),
    "moves has no column y": lambda: step({"x": [0, 0]}),
    "moves[1].y is NaN": lambda: step(np.ma.masked_equal([(0.0, 0.0), (0.0, 7.0)], 7)),
    "moves.x must hold real numbers": lambda: step(np.ones((2, 2), complex)),
    "index must be an Index or None": lambda: step(index=[(0, 0, 1, 1)]),
    "mass[1] must be a number": lambda: step(mass=[1, "heavy"]),
    "mass[1] is 0": lambda: step(mass=[1, 0]),
    "passes is 0": lambda: step(passes=0),
    "not a saved crowd": lambda: Crowd.load(bytes(64)),
    "gap is negative": lambda: carom.separate([OK], gap=-1),
    "inside must be a Box": lambda: carom.separate([OK], inside=OK),
    "inside.y1 must be a number": lambda: carom.separate([OK], inside=(0, 0, 1, None)),
    "inside_circle must be a circle": lambda: carom.separate([OK], inside_circle=(0, 0)),
    "boundary must be 'open' or": lambda: carom.World(boundary="box"),
    "disc.mass must be a number": lambda: carom.World().add(carom.Disc(0, 0, 1, mass="heavy")),
    "handle must be a Handle, not 0": lambda: carom.World().remove(0),
    "on_event must be a function": lambda: carom.World().advance_to(1, on_event=3),
}


@pytest.mark.parametrize("message", CASES)
def test_the_message_names_the_place(message):
    with pytest.raises(ValueError, match=re.escape(message)):
        CASES[message]()


class Frame:
    """Like a data frame and its columns, it prints all that it holds."""

    def __init__(self, *columns):
        self.columns = columns
        self.shape = (1000, len(columns)) if columns else (1000,)
        self.ndim = len(self.shape)

    def __len__(self):
        return 1000

    def __getitem__(self, name):
        return Frame()

    def keys(self):
        return self.columns

    def __repr__(self):
        return "0.5\n" * 1000


FENCE = (5, -5, 5, 5)
COLUMN = np.ones(1000)
MANY_CIRCLES = [
    Frame("x", "y", "r"),
    {"x": COLUMN, "y": COLUMN, "r": 1},
    np.ones((3, 3)),
    np.ones(1000, [(name, float) for name in "xyr"]),
    [OK] * 5,
    Circles(x=COLUMN, y=0, r=1),
]
MANY_WALLS = [
    Frame("x1", "y1", "x2", "y2"),
    {"x1": COLUMN, "y1": 0, "x2": 1, "y2": 1},
    [SimpleNamespace(x1=0, y1=0, x2=1, y2=1)] * 4,
    carom.Walls([FENCE]),
]
CALLS_ON_ONE_CIRCLE = [
    (lambda many: Index([OK]).set_circle(0, many), "use set_circles"),
    (Index().collisions, "use find_collisions_between"),
    (Index().first_hit, "use first_hits"),
    (Index().any_hit, "use first_hits"),
    (Index().all_hits, "once for each"),
    (Index().nearest, "once for each"),
    (lambda many: Index().describe(many, None), "once for each"),
    (lambda many: Index().slide(many, (1, 0), 0.1), "once for each"),
    (Index().add_circle, "once for each"),
    (Index().push_out, "once for each"),
    (lambda many: Index().bounce(many, 1), "once for each"),
    (carom.World().add, "use add_discs"),
]


def message_of(call, *arguments):
    with pytest.raises(ValueError) as caught:
        call(*arguments)
    message = str(caught.value)
    assert len(message) < 300 and "\n" not in message
    return message


@pytest.mark.parametrize(("call", "advice"), CALLS_ON_ONE_CIRCLE)
def test_a_call_on_one_circle_says_what_takes_many(call, advice):
    for many in MANY_CIRCLES:
        message = message_of(call, many)
        assert re.match(r"\w+ must be a circle, .* This call takes one\. For many, ", message)
        assert message.endswith(advice)
    assert "many" not in message_of(call, (0, "0", 1))


@pytest.mark.parametrize("many", MANY_WALLS, ids=lambda many: type(many).__name__)
def test_a_call_on_one_wall_says_what_takes_many(many):
    assert message_of(carom.wall_contact, OK, many).endswith("Index(walls=walls).nearest(circle)")
    assert message_of(carom.first_wall_hit, OK, many).endswith(".first_hit(circle)")


@pytest.mark.parametrize(
    ("value", "description"),
    [
        (Frame(), "<Frame of shape (1000,)>"),
        ({"x": Frame()}, "{'x': <Frame of shape (1000,)>}"),
        ([COLUMN], "[<float64 array of shape (1000,)>]"),
        (np.ones(2, [(f"field{i}", float) for i in range(99)]), "<structured array of shape (2,)>"),
        (carom.contact(OK, [OK] * 9), "<Table of 9 rows>"),
        ([[[[0.1] * 9] * 9] * 9] * 9, "[[[...], [...],"),
        (SimpleNamespace(text=Frame()), "namespace(text=0.5 0.5"),
        (2**20_000, "<int of 20001 bits>"),
    ],
    ids=range(8),
)
def test_a_large_value_is_described_and_not_printed(value, description):
    assert f"not {description}" in message_of(lambda: first_hit(OK, OK, tolerance=value))


def test_an_unknown_option_is_a_type_error():
    with pytest.raises(TypeError, match="'masks'"):
        Index().first_hit(OK, masks=1)
    with pytest.raises(TypeError, match="'tolerance': bounce takes"):
        Index().bounce(OK, 1, tolerance=1)


def test_the_callers_own_exception_comes_through():
    class Faulty:
        def __float__(self):
            raise ZeroDivisionError

        x = property(__float__)

    with pytest.raises(ZeroDivisionError):
        collides(OK, Faulty())
    with pytest.raises(ZeroDivisionError):
        find_collisions([OK, (0, Faulty(), 1)])
