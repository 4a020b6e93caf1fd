"""The World, on bounces with closed forms."""

import copy
import math
import pickle
import signal

import carom
import numpy as np
import pytest
from carom import Disc, World


def head_on():
    world = World(boundary="reflect", width=20, height=10)
    return world, world.add((5, 5, 1, 1, 0)), world.add(Disc(15, 5, 1, vx=-1))


def test_equal_discs_swap_their_velocities():
    world, a, b = head_on()
    bounce = carom.Event("bounce", "disc", 4, a, b, point=(10, 5), normal=(1, 0), impulse=2)
    assert world.advance_to(6) == carom.Advance("reached", [bounce], jam=None)
    assert (world.time, world.disc(a)) == (6, Disc(7, 5, 1, vx=-1))
    assert world.discs().x.tolist() == [7, 13]
    sides = world.advance_to(13).events
    assert [(e.party, e.time, e.a, e.b) for e in sides] == [("side", 12, a, 0), ("side", 12, b, 1)]
    assert repr(world) == "<World: discs=2, time=13.0>"


def test_walls_sensors_and_wrapping():
    world = World(boundary="wrap", width=20, height=20, walls=[(5, 8, 5, 12)])
    world.add(Disc(12, 10, 1, vx=1))
    world.add(Disc(16, 10, 1, sensor=True))
    assert [(e.type, e.party, e.time) for e in world.advance_to(13).events] == [
        ("enter", "disc", 2),
        ("leave", "disc", 6),
        ("wrap", "side", 8),
        ("bounce", "wall", 12),
    ]


def test_discs_can_be_changed_and_removed():
    world, a, b = head_on()
    world.set_position(a, (14, 6.5))
    world.set_velocity(a, carom.Vec2(0, 2))
    assert world.disc(a) == Disc(14, 6.5, 1, 0, 2)
    assert carom.find_collisions(world.discs()).tolist() == [[0, 1]]
    assert carom.collides(world.discs(), (15, 3, 1)).tolist() == [False, True]
    world.remove(a)
    assert (len(world), list(world)) == (1, [b])
    assert b in world and a not in world and "a" not in world
    with pytest.raises(ValueError, match="handle"):
        world.disc(a)


def test_a_discs_defaults_are_the_native_ones():
    world = World()
    assert world.disc(world.add((1, 2, 3))) == Disc(1, 2, 3)
    assert world.disc(world.add({"x": 9, "y": 9, "r": 1, "mass": 4})) == Disc(9, 9, 1, mass=4)


@pytest.mark.parametrize("count", [0, 1, 16_384, 40_000])
def test_it_pauses_at_max_events(count):
    world, *_ = head_on()
    whole = copy.copy(world)
    expected = whole.advance_to(300_000).events
    first = world.advance_to(300_000, max_events=count)
    assert (first.status, len(first.events)) == ("paused", count)
    assert first.events + world.advance_to(300_000).events == expected
    assert world.hash() == whole.hash()


def busy():
    """It has every type of event and of party, and a disc whose generation is not 0."""
    world = World(boundary="wrap", width=20, height=20, walls=[(5, 8, 5, 12)])
    world.add(Disc(16, 10, 1, sensor=True))
    world.remove(world.add((0, 0, 1)))
    world.add_discs([(12, 10, 1, 1, 0), (9, 3, 2, 0.25, 1), (2, 16, 2, -1, 0.375)])
    return world


def test_a_table_of_events_has_the_rows_of_the_list():
    listed = busy().advance_to(500).events
    status, table, jam = busy().advance_to(500, as_table=True)
    assert (status, list(table), table[-1], jam) == ("reached", listed, listed[-1], None)
    assert set(table.type) == {"bounce", "enter", "leave", "wrap"}
    assert set(table.party) == {"disc", "wall", "side"}
    assert table.a.tolist() == [event.a.index for event in listed]
    assert table.point.tolist() == [list(event.point) for event in listed]
    assert len(World().advance_to(1, as_table=True).events) == 0


def test_a_long_table_of_events_loses_none_between_its_legs():
    world, *_ = head_on()
    events = world.advance_to(16 * 200_000, as_table=True).events
    assert np.array_equal(events.time, (np.arange(200_000)[:, None] * 16 + (4, 12, 12)).ravel())


@pytest.mark.parametrize("options", [{"keep_events": False}, {"as_table": True}])
def test_events_that_are_not_listed_still_count_towards_max_events(options):
    world, whole = busy(), busy()
    result = world.advance_to(1e9, max_events=50_000, **options)
    whole.advance_to(1e9, max_events=50_000)
    assert (result.status, world.hash()) == ("paused", whole.hash())
    assert len(result.events) == (50_000 if "as_table" in options else 0)


def test_a_crushed_disc_is_a_jam():
    world = World(walls=[(0, -5, 0, 5)], jam_bounces=100)
    world.add((2, 0, 1))
    world.add(Disc(6, 0, 1, vx=-1, mass=math.inf))
    result = world.advance_to(10)
    assert (result.status, result.jam.type) == ("jammed", "bounce")
    assert world.time == result.jam.time <= 3


def test_a_callback_may_read_and_change_the_world():
    world, a, _ = head_on()
    seen = []

    def on_event(event):
        seen.append((world.time, world.disc(event.a).x))
        if event.party == "disc":
            world.remove(event.b)

    assert world.advance_to(13, on_event=on_event).events == []
    assert (seen, list(world)) == ([(4, 9), (12, 1)], [a])


def test_a_world_goes_on_after_a_callback_raises():
    world, *_ = head_on()
    whole = copy.copy(world)
    with pytest.raises(ZeroDivisionError):
        world.advance_to(30, on_event=lambda event: 1 / 0)
    assert world.time == 4
    assert world.advance_to(30).events == whole.advance_to(30).events[1:]


def test_should_pause_pauses_and_keeps_the_events():
    world, *_ = head_on()
    result = world.advance_to(99, should_pause=lambda: world.time > 5)
    assert (result.status, [event.time for event in result.events]) == ("paused", [4, 12])
    with pytest.raises(ZeroDivisionError):
        world.advance_to(99, should_pause=lambda: 1 / 0)
    with pytest.raises(ValueError, match="should_pause must be a function"):
        world.advance_to(99, should_pause=True)
    assert world.advance_to(99, on_event=lambda event: False).status == "reached"
    assert convoy()[0].advance_to(1e12, should_pause=lambda: True).status == "paused"


def test_its_options_and_walls_make_the_same_world_again():
    walls = carom.Walls([(1, 1, 2, 2)], group=3)
    world = World(boundary="wrap", width=9, height=8, jam_bounces=77, walls=walls)
    assert World(**world.options(), walls=world.walls()).hash() == world.hash()


def convoy():
    """A long column flies past a long row of pegs, for seconds of work with no event."""
    world = carom.World()
    for i in range(4000):
        world.add((-3 * i, 0, 1, 1, 0))
        world.add((3 * i, 3, 1, 0, 0))
    return (world,)


# A builtin never looks for signals itself.
@pytest.mark.parametrize(
    "options", [{}, {"on_event": id}, {"keep_events": False}, {"as_table": True}]
)
@pytest.mark.parametrize("make", [head_on, convoy])
def test_a_signal_stops_an_advance_that_would_not_end(make, options):
    world, *_ = make()
    before = signal.signal(signal.SIGALRM, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            signal.setitimer(signal.ITIMER_REAL, 0.05)
            world.advance_to(1e12, **options)
    finally:
        signal.signal(signal.SIGALRM, before)
    assert world.advance_to(world.time + 20).status == "reached"


@pytest.mark.parametrize(
    "clone",
    [
        copy.copy,
        copy.deepcopy,
        lambda world: pickle.loads(pickle.dumps(world)),
        lambda world: World.load(bytearray(world.save())),
    ],
)
def test_a_copy_is_a_snapshot(clone):
    world, a, _ = head_on()
    world.advance_to(5)
    other = clone(world)
    events = world.advance_to(50).events
    assert (other.time, other.disc(a).x) == (5, 8)
    assert other.advance_to(50).events == events
    assert other.hash() == world.hash()


def test_damaged_bytes_are_refused():
    saved = head_on()[0].save()
    for damaged in b"", saved[:-1], b"?" + saved[1:]:
        with pytest.raises(ValueError):
            World.load(damaged)
