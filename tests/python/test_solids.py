"""Solids, their edits, push_out and bounce, in levels that are simple enough to solve on paper."""

import copy
import math
import pickle

import carom
import numpy as np
import pytest
from carom import Box, Index, Polygon, Ring, SolidId, SolidSlot, Target, Tiles, Wall

RAY = (0, 0.5, 0, 1, 0)
GRID = [[0, 0, 1], [1, 0, 0]]
CLONES = [copy.copy, copy.deepcopy, lambda value: pickle.loads(pickle.dumps(value))]


def level_of(*solids):
    index = Index()
    index.set_solids(solids)
    return index


@pytest.mark.parametrize(
    ("solid", "time", "is_filled"),
    [
        (Wall(5, -1, 5, 2, r=1), 4, True),
        (Box(3, -1, 7, 2), 3, True),
        (Polygon([(2, 0), (9, 0), (4, 1)]), 3, True),
        (Polygon(np.array([(4, 1), (9, 0), (2, 0)], np.float32)), 3, True),
        (Tiles(GRID, 2), 4, True),
        (Tiles(GRID, 2, origin=(4, -3)), 4, True),
        (Ring(5, 0.5, 2), 3, False),
    ],
    ids=repr,
)
def test_each_solid_is_met_where_it_is_and_can_be_edited(solid, time, is_filled):
    index = Index(walls=[(0, 9, 1, 9)])
    added = index.add_solid(solid, layer=2, mask=4, group=7)
    hit = index.first_hit(RAY)
    assert (added, hit.time, index.solid_of(hit.target).solid) == (SolidId(1), time, added)
    assert index.describe(RAY, hit).point == (time, 0.5)
    assert bool(index.collisions((5, 0.5, 0))) == is_filled
    for options in {"mask": 1}, {"layer": 2}, {"group": 7}, {"ignore": hit.target}:
        assert not index.any_hit(RAY, **options)

    index.enable_solid(added, False)
    index.move_solid(added, (10, 0))
    assert not index.any_hit(RAY)
    index.enable_solid(added)
    assert index.first_hit(RAY).time == time + 10

    index.remove_solid(added)
    assert not index.any_hit(RAY)
    assert index.add_solid(solid) == SolidId(1, generation=1)
    with pytest.raises(ValueError, match="solid 1 has been removed"):
        index.remove_solid(added)


def test_a_ring_is_met_from_inside():
    assert level_of(Ring(0, 0, 6)).first_hit((0, 3, 1, 2, 0)).time == 2


@pytest.mark.parametrize(
    "grid",
    [
        GRID,
        ((False, False, True), (True, False, False)),
        [[0, 0.0, 256], [-0.25, np.False_, np.uint8(0)]],
        [[0, 0, 10**30], [2, 0, 0]],
        [np.array(row) for row in GRID],
        np.array(GRID, bool),
        np.array(GRID) * 256,
        np.array(GRID) * 0.5,
        np.array(GRID, object),
        np.array(GRID, order="F"),
        np.array(GRID[::-1])[::-1],
        np.ma.masked_equal(GRID, 7),
    ],
    ids=range(12),
)
def test_every_form_of_grid_is_read_by_row_and_then_column(grid):
    index = level_of(Tiles(grid, 10))
    found = [[len(index.collisions((x, y, 0))) for x in (5, 15, 25)] for y in (5, 15)]
    assert found == GRID
    assert index.solids()[0].solid == Tiles(GRID, 10)


def test_maps_are_equal_only_if_their_tiles_and_places_are():
    others = [Tiles(GRID[::-1]), Tiles(GRID[:1]), Tiles(GRID, 2), Tiles(GRID, origin=(0, 1)), GRID]
    assert all(Tiles(GRID) != other for other in others)
    assert len(repr(Tiles(np.ones((1000, 1000))))) < 100


def test_a_shot_tile_can_be_named_and_cleared():
    grid = np.array(GRID)
    index = Index()
    level = index.add_solid(Tiles(grid))
    grid[:] = 0
    part = index.solid_of(index.first_hit(RAY).target)
    assert part == carom.SolidPart(level, is_tile=True, column=2, row=0)
    index.set_tile(level, part.column, part.row, False)
    assert not index.any_hit(RAY)
    index.set_tile(level, 1, 0, np.True_)
    assert index.first_hit(RAY).time == index.first_hits([RAY]).time[0] == 1
    assert index.first_hits([RAY])[0] == index.first_hit(RAY)
    assert index.solids()[0].solid.grid.tolist() == [[False, True, False], [True, False, False]]


def test_a_wall_of_the_constructor_is_a_solid():
    index = Index(walls=[(3, 0, 3, 1), (5, 0, 5, 1)])
    index.remove_solid(SolidId(0))
    index.move_solid(SolidId(1), (1, 0))
    assert index.all_hits(RAY) == [(("wall", 1), 6)]
    assert index.walls().rows[1] == Wall(6, 0, 6, 1)


def edited_level():
    """It has a free row, a used one, a solid that is off, and a map whose targets start late."""
    index = Index([(50, 0.5, 1)], [(40, 0, 40, 1)])
    first_map = index.add_solid(Tiles([[1] * 5], origin=(0, 9)))
    index.remove_solid(index.add_solid(Ring(0, 0, 1)))
    door = index.add_solid(Box(1, 0, 2, 1), layer=2, mask=3, group=4)
    index.enable_solid(door, False)
    level = index.add_solid(Tiles(GRID, 2))
    index.set_tile(level, 1, 0, True)
    index.move_solid(level, (1, 0))
    index.add_solid(Polygon([(20, 0), (22, 0), (20, 1)]))
    index.add_solid(Ring(30, 0.5, 2))
    index.remove_solid(first_map)
    return index, door


def test_solids_are_read_back_as_they_are_now():
    slots = edited_level()[0].solids()
    assert slots[0] == SolidSlot(Wall(40, 0, 40, 1))
    assert (slots[1].solid, slots[1].generation) == (None, 1)
    assert slots[2] == SolidSlot(Box(1, 0, 2, 1), 2, 3, 4, generation=1, enabled=False)
    assert slots[3].solid == Tiles([[0, 1, 1], [1, 0, 0]], 2, (1, 0))
    assert slots[4:] == [
        SolidSlot(Polygon([(20, 0), (22, 0), (20, 1)])),
        SolidSlot(Ring(30, 0.5, 2)),
    ]
    assert [type(slot.solid) for slot in slots[2:]] == [Box, Tiles, Polygon, Ring]


@pytest.mark.parametrize("clone", CLONES)
def test_a_copy_keeps_the_solids_their_ids_and_their_targets(clone):
    index, door = edited_level()
    hits, slots, other = index.all_hits(RAY), index.solids(), clone(index)
    assert hits[0] == (Target("wall", slots[3].first_tile + 1), 3)
    index.set_solids([])
    assert (other.all_hits(RAY), other.solids()) == (hits, slots)
    other.enable_solid(door)
    assert other.first_hit(RAY) == (("wall", door.index), 1)
    assert other.add_solid(Ring(0, 0, 1)) == SolidId(1, generation=1)


class Level(Index):
    def __init__(self):
        super().__init__([(5, 0.5, 1)])
        self.solids = self._solids = self._circles = self._walls = "its own"


@pytest.mark.parametrize("clone", CLONES)
def test_a_copy_of_a_subclass_keeps_its_own_attributes(clone):
    other = clone(Level())
    assert vars(other) | {"_native": None} == vars(Level()) | {"_native": None}
    assert (type(other), other.first_hit(RAY).time) == (Level, 4)


def test_a_failed_edit_changes_nothing():
    index, door = edited_level()
    before = index.solids()
    for edit in (
        lambda: index.set_solids([Ring(0, 0, 1), Box(0, 0, 0, 0)]),
        lambda: index.add_solid(Ring(0, 0, 1), group=None),
        lambda: index.move_solid(door, (1e300, 0)),
        lambda: index.set_tile(door, 0, 0, True),
    ):
        with pytest.raises(ValueError):
            edit()
        assert index.solids() == before


def test_push_out_finds_the_nearest_side_or_says_that_there_is_none():
    index = level_of(Box(0, 0, 10, 10))
    place = index.push_out((9, 4, 1))
    assert place == pytest.approx((11, 4)) and place.x >= 11
    assert index.push_out((9, 4, 1), within=1.5) is None
    assert index.push_out((9, 4, 1), mask=2) == (9, 4)


@pytest.fixture
def corridor():
    index = Index(walls=[(-2, -9, -2, 9)])
    index.add_solid(Box(2, -9, 3, 9), layer=2)
    return index


def test_a_shot_ricochets(corridor):
    flight = corridor.bounce((0, 0, 1, 1, 0.5), 3.5)
    assert flight.circle == pytest.approx((-0.5, 1.75, 1, 1, 0.5))
    assert (flight.time, flight.stopped) == (3.5, False)
    assert [hit.target for hit in flight.met] == [("wall", 1), ("wall", 0)]
    assert [(hit.time, *hit.position, *hit.normal) for hit in flight.met] == [
        pytest.approx((1, 1, 0.5, 1, 0)),
        pytest.approx((3, -1, 1.5, -1, 0)),
    ]


@pytest.mark.parametrize(
    ("options", "time", "x", "stopped"),
    [
        ({"restitution": 0.5}, 4, -0.5, False),
        ({"max_bounces": 1}, 3, -1, True),
        ({"stop_mask": 2}, 1, 1, True),
        ({"mask": 1}, 4, 4, False),
        ({"ignore": ("wall", 0)}, 4, -2, False),
    ],
)
def test_the_options_of_a_bounce(corridor, options, time, x, stopped):
    flight = corridor.bounce((0, 0, 1, 1, 0), 4, **options)
    assert (flight.time, flight.circle.x, flight.stopped) == pytest.approx((time, x, stopped))


def test_a_bounce_stops_at_a_circle_that_it_may_meet():
    index = Index()
    index.add_circle((5, 0.5, 1, -1, 0), mask=1, group=3)
    times = [
        index.bounce(RAY, 9, **options).time
        for options in ({}, {"hold_still": True}, {"group": 3}, {"layer": 2})
    ]
    assert times == pytest.approx([2, 4, 9, 9])


def test_no_ray_leaves_a_slanted_box():
    corners = [(5, 0), (0, 5), (-5, 0), (0, -5)]
    index = Index(walls=[(*corners[i - 1], *corners[i]) for i in range(4)])
    for angle in range(200):
        flight = index.bounce((0.3, 0.1, 0, math.cos(angle), math.sin(angle)), 100)
        assert abs(flight.circle.x) + abs(flight.circle.y) <= 5
        assert len(flight.met) >= 10
