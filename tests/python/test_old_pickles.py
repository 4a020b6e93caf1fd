"""The pickles that the first release made, in `pickles/`, still open. Never remake them."""

import pickle
from pathlib import Path

import carom

RAY = (0, 0, 0, 1, 0)


def load(name):
    return pickle.loads((Path(__file__).parent / "pickles" / f"{name}-0.1.0.pickle").read_bytes())


def test_an_index_keeps_its_filters_its_edits_and_its_attributes():
    """Its first circle was moved from x = 3 to x = 5 by set_circle, and its second is dead."""
    for index in load("index"), pickle.loads(pickle.dumps(load("index"))):
        hits = [(("circle", 0), 4), (("circle", 2), 9), (("wall", 0), 20)]
        assert index.all_hits(RAY) == hits
        assert index.all_hits(RAY, group=7) == index.all_hits(RAY, mask=6) == hits[1:]
        assert vars(index).keys() == {"_native", "label"}
        assert index.label == "level 1"


def test_a_world_goes_on():
    world = load("world")
    assert (world.time, world.hash(), world.label) == (5, 0x4B6FAB6D86F3EA65, "level 1")
    assert world.walls().rows == [carom.Wall(0, 9, 20, 9)]
    assert [event.time for event in world.advance_to(13).events] == [12, 12]
