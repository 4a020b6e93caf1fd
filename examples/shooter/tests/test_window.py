"""Plays in the real window under Xvfb, and reads the screen."""

import os
import subprocess
import time
from collections.abc import Callable

from processes import SHOOTER, TIMEOUT, GameTest, Process

WIDTH, HEIGHT = 1200, 720
ORIGIN = 600, 376
CYAN, CORAL, LIME, GOLD = "3CD8F0", "FF6B6B", "9BE564", "FFC94A"
WALL, FLOOR, DOOR, BRUTE = "27325A", "0E1322", "3FBF9F", "C8703C"


class Screen:
    """A screenshot, in the arena's coordinates."""

    def __init__(self, pixels: bytes) -> None:
        self.pixels = pixels

    def at(self, x: int, y: int) -> str:
        start = 3 * ((y + ORIGIN[1]) * WIDTH + x + ORIGIN[0])
        return self.pixels[start : start + 3].hex().upper()

    def has_player(self, colour: str) -> bool:
        """Only a player has so long a row of its colour."""
        return bytes.fromhex(colour) * 18 in self.pixels


class Window(GameTest):
    def setUp(self) -> None:
        size = f"{WIDTH}x{HEIGHT}x24"
        server = self.spawn(
            "Xvfb", "-displayfd", "1", "-screen", "0", size, "-nolisten", "tcp", "-noreset"
        )
        self.addCleanup(server.wait)
        self.addCleanup(server.terminate)
        assert server.stdout
        display = int(server.stdout.readline())
        self.env = dict(os.environ, DISPLAY=f":{display}", SDL_VIDEODRIVER="x11")

    def tool(self, *command: str, feed: bytes = b"") -> bytes:
        return subprocess.check_output(command, env=self.env, input=feed, timeout=TIMEOUT)

    def see(self, what: str, condition: Callable[[Screen], bool]) -> Screen:
        deadline = time.monotonic() + TIMEOUT / 5
        while time.monotonic() < deadline:
            time.sleep(0.3)
            screen = Screen(
                self.tool("import", "-silent", "-window", "root", "-depth", "8", "rgb:-")
            )
            if condition(screen):
                return screen
        self.fail(f"the window never showed {what}")

    def quit(self, game: Process) -> None:
        self.tool("xdotool", "key", "Escape")
        self.finish(game)

    def test_with_no_arguments_four_play_at_once(self) -> None:
        game = self.start("", env=self.env)
        screen = self.see(
            "four players, one of whom has left its spawn",
            lambda s: all(map(s.has_player, (CYAN, CORAL, LIME, GOLD))) and s.at(526, 244) != CORAL,
        )
        self.assertEqual([screen.at(-360, 40), screen.at(100, -130)], [WALL, WALL])
        self.assertEqual(screen.at(-590, -340), FLOOR)
        picture = str(SHOOTER.with_suffix(".png"))
        self.tool(
            *f"convert -size {WIDTH}x{HEIGHT} -depth 8 rgb:-".split(), picture, feed=screen.pixels
        )
        self.quit(game)

    def test_keys_move_and_the_mouse_fires(self) -> None:
        game = self.start("--bots 0", env=self.env)
        self.see("the player at its spawn", lambda s: s.at(-526, -244) == CYAN)
        self.tool("xdotool", "mousemove", "54", "700", "keydown", "w", "keydown", "a")
        screen = self.see("the player in the corner", lambda s: s.at(-546, -274) == CYAN)
        dark = int(screen.at(-546, -20)[2:4], 16)
        self.tool("xdotool", "mousedown", "1")
        self.see("a shot", lambda s: int(s.at(-546, -20)[2:4], 16) > dark + 40)
        self.quit(game)

    def test_a_door_opens_onto_the_horde(self) -> None:
        game = self.start("--horde --bots 0", env=self.env)
        self.see(
            "the horde, and a shut door",
            lambda s: s.pixels.count(bytes.fromhex(BRUTE)) > 500 and s.at(-230, 30) == DOOR,
        )
        self.tool("xdotool", "keydown", "a")
        self.see("the door open", lambda s: s.at(-230, 30) != DOOR)
        self.quit(game)

    def test_the_host_starts_the_match_from_the_lobby(self) -> None:
        host, port = self.host("", env=self.env)
        self.see("a lobby of one", lambda s: s.has_player(CYAN) and not s.has_player(CORAL))
        guest = self.start(f"--headless --join 127.0.0.1:{port} --ticks 30")
        self.see("a lobby of two", lambda s: s.has_player(CORAL))
        self.tool("xdotool", "key", "Return")
        self.assertEqual(len(self.finish(guest)[0]), 1)
        self.see("the guest gone", lambda s: s.at(-360, 40) == WALL and not s.has_player(CORAL))
        self.quit(host)
