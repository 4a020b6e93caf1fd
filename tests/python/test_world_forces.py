"""The World's forces, solids and queries, on cases with closed forms."""

import copy
import math
import pickle

import carom
import pytest
from carom import Box, Disc, SolidId, World, WorldTarget
from pytest import approx


def room(**options):
    return World(boundary="reflect", width=10, height=10, **options)


def test_a_dropped_disc_bounces_ever_lower_and_falls_asleep():
    world = room(gravity=(0, -10))
    ball = world.add(Disc(5, 6, 1, restitution=0.5))
    assert world.motion(ball) == carom.DiscMotion((0, -10), 0, 0, unwrapped=(5, 6), asleep=False)
    events = world.advance_to(9).events
    assert [event.time for event in events[:4]] == approx([1, 2, 2.5, 2.75])
    assert (world.disc(ball).y, world.motion(ball).asleep, world.awake()) == (approx(1), True, 0)
    assert world.totals().bounces == len(events) > world.totals().slow_bounces > 0

    world.set_gravity((0, 2))
    world.advance_to(11)
    assert (world.disc(ball).y, world.options()["gravity"]) == (approx(5), (0, 2))


def test_slowing_discs_meet_and_stop():
    world = World()
    world.add((2, 5, 1, 4, 0), deceleration=1)
    world.set_deceleration(world.add((10, 5, 1)), 1)
    assert [event.time for event in world.advance_to(9).events] == approx([2])
    assert (world.discs().x, world.awake()) == (approx([8, 12]), 0)
    assert world.totals() == approx(carom.WorldTotals(1, 0, virial=2 * 2, wall_impulse=0))


def test_a_radius_is_set_and_grows():
    world = World()
    a, b = world.add((0, 0, 1), growth=0.5), world.add((9, 0, 1))
    world.set_radius(b, 3)
    world.set_growth(b, -0.25)
    world.advance_to(4)
    assert (world.disc(a).r, world.disc(b).r, world.motion(b).growth) == (3, 2, -0.25)


def test_two_growing_discs_jam_on_the_diagonal_of_their_box():
    world = room()
    world.add_discs([(2, 2, 1, 1, 0.3), (7, 7, 1, -1, 0.5)], growth=0.1)
    assert world.advance_to(99, keep_events=False).status == "jammed"
    assert world.discs().r == approx([10 / (2 + math.sqrt(2))] * 2, rel=1e-4)


def test_friction_takes_speed_along_the_surface():
    world = room(friction=0.25)
    disc = world.add((2, 2, 1, 2, -1))
    world.advance_to(2)
    assert world.disc(disc)[3:5] == approx((2 - 0.25 * 2, 1))
    assert world.totals().wall_impulse == approx(2)


def test_a_pusher_stops_and_does_not_crush():
    world = room(stop_pushers=True)
    world.add_discs([(2, 5, 1, 0, 0), (6, 5, 1, -1, 0)], mass=[1, math.inf])
    assert world.advance_to(9).status == "reached"
    assert world.discs().x == approx([1, 3], abs=0.01)


def test_removing_a_disc_can_report_that_it_leaves():
    for leave_on_remove, expected in (False, []), (True, ["leave"]):
        world = World(leave_on_remove=leave_on_remove)
        _, ball = world.add_discs([(0, 0, 2), (1, 0, 1)], sensor=[True, False])
        assert [event.type for event in world.advance_to(1).events] == ["enter"]
        world.remove(ball)
        assert [event.type for event in world.advance_to(1).events] == expected


def test_its_new_options_make_the_same_world_again():
    given = {"gravity": (1, -2), "friction": 0.5, "rest_speed": 0.25}
    for flag in "stop_pushers", "leave_on_remove", "save_totals":
        world = room(**given, **{flag: True})
        assert world.options() == room().options() | given | {flag: True}
        assert World(**World.load(world.save()).options()).hash() == world.hash()


def test_it_takes_the_level_of_an_index_and_edits_it():
    index = carom.Index()
    tiles = index.add_solid(carom.Tiles([[0, 1, 1]], size=10))
    door = index.add_solid(Box(-10, 0, -4, 10))
    world = World()
    world.set_solids(index.solids())
    assert world.solids() == index.solids()
    ball = world.add((5, 5, 1, 1, 0))

    def next_solid():
        (event,) = world.advance_to(999, max_events=1).events
        return event.time, world.solid_of(event)

    assert next_solid() == (approx(4), (tiles, True, 1, 0))
    world.set_tile(tiles, 1, 0, False)
    world.move_solid(door, (-1, 0))
    assert next_solid() == (approx(17), (door, False, 0, 0))
    assert next_solid() == (approx(40), (tiles, True, 2, 0))
    world.enable_solid(door, False)
    ring = world.add_solid(carom.Ring(0, 5, 30))
    world.remove_solid(tiles)
    world.set_wall_restitution(ring, 2)
    assert next_solid() == (approx(88), (ring, False, 0, 0))
    assert (world.disc(ball).vx, world.wall_restitution(ring)) == (approx(2), 2)
    world.set_wall_restitution(ring, None)
    assert world.wall_restitution(ring) is None


def test_queries_see_discs_walls_and_sides():
    world = room(walls=[(8, 0, 8, 10)])
    cue, red, pocket = world.add_discs(
        [Disc(2, 5, 0.5), Disc(6, 5, 0.5, vy=9, layer=2), Disc(4, 5, 0.5, sensor=True)]
    )
    shot = (2, 5, 0.5, 1, 0)
    aim = world.first_hit(shot, ignore=cue, hold_still=True)
    assert aim == carom.WorldHit(WorldTarget("disc", red), 3, point=(5.5, 5), normal=(1, 0))
    hits = [(*hit.target, hit.time) for hit in world.all_hits(shot, start="skip", sensors=True)]
    assert hits == [("disc", pocket, 1), ("wall", 0, 5.5), ("side", 1, 7.5)]
    wall = world.first_hit(shot, ignore=[cue], hold_still=True, mask=1).target
    assert world.solid_of(wall).solid == SolidId(0)
    assert world.first_hit(shot, 5, ignore=world.handles(), hold_still=True) is None
    assert world.first_hit(carom.Trajectory(1, 4, 0, ay=-2))[:2] == (("side", 2), 2)
    assert world.collisions((7, 5, 1)) == [("disc", red), ("wall", 0)]


def pickled(world):
    return pickle.loads(pickle.dumps(world))


@pytest.mark.parametrize("clone", [copy.copy, copy.deepcopy, pickled])
def test_a_copy_of_a_world_with_forces_goes_on_to_the_same_bits(clone):
    world = room(gravity=(0, -10), friction=0.1)
    world.set_wall_restitution(world.add_solid(carom.Polygon([(3, 0), (7, 0), (5, 2)])), 0.25)
    world.add_discs([(x, 6, 0.5) for x in (2, 3.5, 4.75, 6)], restitution=0.5, growth=0.01)
    world.advance_to(1.5)
    world.notes = ["mine"]
    other = clone(world)
    events = world.advance_to(4).events
    assert (other.time, other.notes, other.solids()) == (1.5, ["mine"], world.solids())
    assert (other.notes is world.notes) == (clone is copy.copy)
    assert (other.advance_to(4).events, other.hash()) == (events, world.hash())


@pytest.mark.parametrize(
    ("clone", "save_totals", "keeps"),
    [(copy.copy, False, True), (copy.deepcopy, False, True)]
    + [(pickled, True, True), (pickled, False, False)],
)
def test_totals_and_unwrapped_positions_in_a_copy(clone, save_totals, keeps):
    world = World(boundary="wrap", width=10, height=10, save_totals=save_totals)
    _, struck = world.add_discs([(2, 5, 1, 1, 0), (6, 5, 1, 0, 0)])
    world.advance_to(7)
    other = clone(world)
    found = other.totals().bounces, other.motion(struck).unwrapped.x
    assert found == ((1, 11) if keeps else (0, 1))


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda w, h: World(gravity=9.81), r"gravity must be \(x, y\)"),
        (lambda w, h: World(friction=-1), "friction is negative"),
        (lambda w, h: w.set_gravity((0, math.nan)), "gravity.y is NaN"),
        (lambda w, h: w.set_radius(h, 6), "radius is more than half a side"),
        (lambda w, h: w.set_growth(h, "fast"), "growth must be a number"),
        (lambda w, h: w.set_deceleration(h, 1), "disc 0 cannot have both gravity and a dece"),
        (lambda w, h: w.add((1, 1, 1), deceleration=1), "deceleration: the disc cannot have both"),
        (lambda w, h: w.add((1, 1, 1), growth=math.inf), "growth is infinite"),
        (lambda w, h: w.set_wall_restitution(h, 1), "solid must be a SolidId"),
        (lambda w, h: w.solid_of(("side", 0)), "target must be .* whose party is 'wall'"),
        (lambda w, h: w.first_hit((0, 0, 1), ignore=[0]), r"ignore\[0\] must be a Handle"),
    ],
)
def test_a_bad_call_names_the_cause_and_changes_nothing(call, words):
    world = room(gravity=(0, -1))
    handle = world.add((5, 5, 1))
    before = world.hash()
    with pytest.raises(ValueError, match=words):
        call(world, handle)
    assert world.hash() == before


def test_a_query_refuses_an_unknown_keyword():
    with pytest.raises(TypeError, match="'tolerance': a world's query takes"):
        World().collisions((0, 0, 1), tolerance=1)
