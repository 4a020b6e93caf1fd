"""Long calls let other threads run, and threads may share an Index, a Crowd or a World."""

import copy
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import carom
import numpy as np
import pytest

CROWD = np.random.default_rng(3).random((20_000, 5)) * (300, 300, 0.5, 1, 1)


def gas():
    world = carom.World(boundary="reflect", width=30, height=30)
    for i in range(81):
        world.add((3 + i % 9 * 3, 3 + i // 9 * 3, 1, i % 5 - 2.1, i % 7 - 2.9))
    return world


@pytest.fixture
def switch_interval():
    before = sys.getswitchinterval()
    yield sys.setswitchinterval
    sys.setswitchinterval(before)


def lets_others_run(call):
    """With switching off, the main thread can get in only if the call gives up the GIL."""
    began, witnessed, seen = threading.Event(), [], []

    def work():
        began.set()
        for _ in range(300):
            if not witnessed:
                call()
        seen.extend(witnessed)

    thread = threading.Thread(target=work)
    thread.start()
    began.wait()
    witnessed.append(True)
    thread.join()
    return bool(seen)


def test_long_calls_release_the_gil(switch_interval):
    index, world = carom.Index(CROWD), gas()
    switch_interval(1000)
    assert not lets_others_run(lambda: index.nearest((0, 0, 1), 50))
    assert lets_others_run(lambda: carom.find_collisions(CROWD))
    assert lets_others_run(lambda: carom.find_collisions_between(CROWD, CROWD))
    assert lets_others_run(lambda: carom.find_hits(CROWD, 1))
    assert lets_others_run(lambda: carom.find_hits_between(CROWD, CROWD, 1))
    assert lets_others_run(lambda: carom.contact(CROWD, CROWD))
    assert lets_others_run(lambda: index.first_hits(CROWD, 1))
    assert lets_others_run(lambda: carom.Crowd().step(CROWD, CROWD[:, 3:]))
    assert lets_others_run(lambda: carom.separate(CROWD[:5000]))
    assert lets_others_run(lambda: world.advance_to(world.time + 5))


def together(*jobs):
    with ThreadPoolExecutor(len(jobs)) as pool:
        return [future.result() for future in [pool.submit(job) for job in jobs]]


def test_a_shared_index_answers_for_one_state_or_the_other(switch_interval):
    states, shots = (CROWD[:3000], CROWD[3000:3100]), CROWD[-1000:]
    answers = {carom.Index(state).first_hits(shots, 50).time.tobytes() for state in states}
    index, done = carom.Index(states[0]), threading.Event()

    def change():
        while not done.is_set():
            for state in states:
                index.set_circles(state)
                index.set_circle(0, state[0])

    def ask():
        try:
            for i in range(60):
                asked = index if i % 4 else copy.copy(index)
                assert asked.first_hits(shots, 50).time.tobytes() in answers
        finally:
            done.set()

    switch_interval(1e-4)
    together(change, ask, ask)


def test_a_copy_sees_the_circles_and_the_solids_of_one_moment(switch_interval):
    """The circle is added first and removed last, so the box is never there without it."""
    index, done = carom.Index(), threading.Event()

    def change():
        while not done.is_set():
            row = index.add_circle((0, 0, 1))
            index.remove_solid(index.add_solid(carom.Box(0, 0, 1, 1)))
            index.remove_circle(row)

    def ask():
        try:
            for _ in range(3000):
                assert copy.copy(index).collisions((0, 0, 1)) != [("wall", 0)]
        finally:
            done.set()

    switch_interval(1e-6)
    together(change, ask)


def test_threads_take_turns_at_a_crowd_while_its_index_is_edited(switch_interval):
    """Each step has the same input, so any order of them gives what one thread alone gets."""
    circles, moves = CROWD[:2000] * (0.1, 0.1, 1, 0, 0), CROWD[:2000, 3:] * 0.1
    index, done = carom.Index(walls=[(0, 15, 30, 15)]), threading.Event()
    crowd, alone = carom.Crowd(), carom.Crowd()
    expected = [alone.step(circles, moves, index).tobytes() for _ in range(20)]

    def change_far_away():
        while not done.is_set():
            solids = [index.add_solid(carom.Ring(-99, y, 1)) for y in range(40)]
            for solid in solids:
                index.remove_solid(solid)

    def step():
        try:
            return [crowd.step(circles, moves, index).tobytes() for _ in range(10)]
        finally:
            done.set()

    switch_interval(1e-4)
    _, first, second = together(change_far_away, step, step)
    assert sorted(first + second) == sorted(expected)
    assert crowd.save() == alone.save()


def test_threads_take_turns_at_a_world(switch_interval):
    world, alone, events = gas(), gas(), []

    def advance(on_event):
        while (result := world.advance_to(40, on_event=on_event, max_events=37)).status == "paused":
            events.extend(result.events)
        events.extend(result.events)

    def read_and_keep(event):
        assert world.time == event.time
        events.append(event)

    def watch():
        while world.time < 40:
            assert len(world.discs()) == len(copy.copy(world)) == 81

    switch_interval(1e-5)
    together(watch, lambda: advance(None), lambda: advance(None), lambda: advance(read_and_keep))
    assert set(events) == set(expected := alone.advance_to(40).events)
    assert len(events) == len(expected) > 1000
    assert world.hash() == alone.hash()


DAEMON = """
import threading, time, carom, numpy
crowd = numpy.random.default_rng(1).random((500, 3))
world = carom.World(boundary="reflect", width=4, height=4)
world.add((2, 2, 1, 1, 0))
def work():
    while True:
        {}
class SlowToGo:
    def __del__(self, sleep=time.sleep):
        sleep(0.1)
time.slow = SlowToGo()
threading.Thread(target=work, daemon=True).start()
time.sleep(0.05)
"""


@pytest.mark.parametrize(
    "call",
    ["carom.find_collisions(crowd)", "world.advance_to(1e12, on_event=lambda e: time.sleep(0))"],
)
def test_the_interpreter_can_exit_under_a_daemon_thread(call):
    command = [sys.executable, "-c", DAEMON.format(call)]
    ran = subprocess.run(command, capture_output=True, check=False)
    assert (ran.returncode, ran.stderr) == (0, b"")
