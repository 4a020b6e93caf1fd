"""The manual, the docstrings and the examples."""

import doctest
import inspect
import os
import random
import re
import runpy
from pathlib import Path
from types import SimpleNamespace

import carom
import pytest

ROOT = Path(__file__).parents[2]


def run_session(text, name):
    session = doctest.DocTestParser().get_doctest(text, {}, name, name, 0)
    result = doctest.DocTestRunner().run(session)
    assert result.attempted > 0
    assert result.failed == 0


def blocks_of(page):
    return re.findall(r"^```python\n(.*?)^```", page.read_text("utf-8"), re.DOTALL | re.MULTILINE)


PAGES = [page for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")] if blocks_of(page)]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_python_blocks_print_what_they_show(page, monkeypatch, tmp_path):
    monkeypatch.setenv("MPLBACKEND", "agg")
    monkeypatch.chdir(tmp_path)
    assert all(block.startswith(">>> ") for block in blocks_of(page))
    run_session("\n".join(blocks_of(page)), page.name)
    for picture in tmp_path.glob("*.png"):
        assert f"(images/{picture.name})" in page.read_text("utf-8")
        assert (ROOT / "docs/images" / picture.name).exists()


def test_the_packages_docstring_prints_what_it_shows():
    run_session(carom.__doc__, "carom")


@pytest.mark.parametrize("name", carom.__all__)
def test_everything_public_has_a_docstring(name):
    value = getattr(carom, name)
    # A named tuple or a dataclass without one gets its signature in its place.
    assert value.__doc__ and not value.__doc__.startswith(f"{name}(")
    for member, method in getattr(value, "__dict__", {}).items():
        if not member.startswith("_") and inspect.isroutine(method):
            assert method.__doc__, member


def test_the_pygame_example_draws_a_beam_that_stops_at_a_ball(monkeypatch):
    monkeypatch.setitem(os.environ, "SDL_VIDEODRIVER", "dummy")
    monkeypatch.setitem(os.environ, "SDL_AUDIODRIVER", "dummy")
    import pygame

    frames = []

    def keep_frame():
        frames.append(pygame.display.get_surface().copy())
        if len(frames) == 45:
            pygame.event.post(pygame.event.Event(pygame.QUIT))

    monkeypatch.setattr(pygame.display, "flip", keep_frame)
    monkeypatch.setattr(pygame.mouse, "get_pos", lambda: (300, 0))
    random.seed(1)
    scene = runpy.run_path(str(ROOT / "examples/pygame/bounce.py"))

    lit = scene["hit"].target.index
    for row, disc in enumerate(scene["discs"]):
        colour = frames[-1].get_at((round(disc.x), round(disc.y)))
        assert colour == pygame.Color("gold" if row == lit else "skyblue")
    assert len(carom.find_collisions(scene["discs"])) == 0
    assert frames[0].get_buffer().raw != frames[-1].get_buffer().raw


def test_the_horde_waits_at_the_door_and_then_flows_through_it(monkeypatch):
    monkeypatch.setitem(os.environ, "SDL_VIDEODRIVER", "dummy")
    monkeypatch.setitem(os.environ, "SDL_AUDIODRIVER", "dummy")
    import pygame

    beyond = []

    def look_beyond_the_door():
        room = pygame.display.get_surface().subsurface((400, 160, 120, 160))
        beyond.append(pygame.mask.from_threshold(room, pygame.Color("skyblue"), (1, 1, 1)).count())
        if len(beyond) in (60, 150):
            pygame.event.post(pygame.event.Event(pygame.KEYDOWN, key=pygame.K_SPACE))
        if len(beyond) == 152:
            pygame.event.post(pygame.event.Event(pygame.QUIT))

    monkeypatch.setattr(pygame.display, "flip", look_beyond_the_door)
    monkeypatch.setattr(pygame.mouse, "get_pos", lambda: (500, 240))
    monkeypatch.setattr(pygame.time, "Clock", lambda: SimpleNamespace(tick=lambda rate: None))
    scene = runpy.run_path(str(ROOT / "examples/pygame/horde.py"))

    assert max(beyond[:60]) == 0 and beyond[149] > 1000
    assert beyond[-1] > 0.9 * beyond[149], "shutting the door scattered those who were through"
    level = scene["level"]
    level.set_circles([])
    assert scene["is_shut"]
    assert min(level.nearest((x, y, scene["RADIUS"]))[0].gap for x, y in scene["centres"]) >= 0
