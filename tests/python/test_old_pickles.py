"""The pickles in `pickles/`, one of each format that a release has made, still open.

Never remake them.
"""

import pickle
from pathlib import Path

import carom

RAY = (0, 0, 0, 1, 0)


def load(name):
    return pickle.loads((Path(__file__).parent / "pickles" / f"{name}.pickle").read_bytes())


def test_an_index_keeps_its_filters_its_edits_and_its_attributes():
    """Its first circle was moved from x = 3 to x = 5 by set_circle, and its second is dead."""
    for index in load("index-0.1.0"), pickle.loads(pickle.dumps(load("index-0.1.0"))):
        hits = [(("circle", 0), 4), (("circle", 2), 9), (("wall", 0), 20)]
        assert index.all_hits(RAY) == hits
        assert index.all_hits(RAY, group=7) == index.all_hits(RAY, mask=6) == hits[1:]
        assert vars(index).keys() == {"_native", "label"}
        assert index.label == "level 1"


def test_an_index_keeps_its_solids_their_ids_and_their_targets():
    """Its map came after one of five tiles, which was removed. The box is a door that is open."""
    index = load("index-with-solids")
    tile = ("wall", 2**31 + 5 + 1)
    rest = [(("wall", 4), 20), (("wall", 5), 28), (("wall", 0), 40), (("circle", 1), 49)]
    assert index.all_hits(RAY) == [(tile, 3), *rest]
    assert index.solid_of(tile) == (carom.SolidId(3), True, 1, 0)
    index.enable_solid(carom.SolidId(2, generation=1))
    assert index.first_hit(RAY) == (("wall", 2), 1)
    for options in {"mask": ~2}, {"layer": 4}, {"group": 4}:
        assert index.first_hit(RAY, **options) == (tile, 3)
    assert index.add_solid(carom.Ring(0, 0, 1)) == carom.SolidId(1, generation=1)
    assert (index.add_circle((0, 0, 1)), index.label) == (0, "level 2")


def test_a_world_goes_on():
    world = load("world-0.1.0")
    assert (world.time, world.hash(), world.label) == (5, 0x4B6FAB6D86F3EA65, "level 1")
    assert world.walls().rows == [carom.Wall(0, 9, 20, 9)]
    assert [event.time for event in world.advance_to(13).events] == [12, 12]
