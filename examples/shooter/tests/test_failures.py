"""Whole processes meet a lost host, a refused join and bad options."""

import os
import re

from processes import GameTest


class Failures(GameTest):
    def test_guests_play_on_when_the_host_quits_or_is_killed(self) -> None:
        for end in "terminate", "kill":
            host, port = self.host("--headless --players 3 --ticks 240 --lag 50")
            guests = [self.start(f"--headless --join 127.0.0.1:{port}") for _ in range(2)]
            for guest in guests:
                self.hear(guest, "Playing as")
            getattr(host, end)()
            ([first], one_story), ([second], other_story) = map(self.finish, guests)
            self.assertEqual(first[:2], second[:2])
            self.assertRegex(one_story, r"\ACyan left at tick \d+\n\Z")
            self.assertEqual(one_story, other_story)

    def test_a_failed_join_says_why(self) -> None:
        _, silent_port = self.udp()
        unanswered = self.start(f"--headless --join 127.0.0.1:{silent_port}")
        host, port = self.host("--headless --bots 2 --players 2 --ticks 100000")
        self.hear(host, "Playing as")
        late = self.start(f"--headless --join 127.0.0.1:{port}")
        self.assertIn("already started", self.finish(late, status=1)[1])
        other_mode = self.start(f"--headless --horde --join 127.0.0.1:{port}")
        self.assertIn("Leave out --horde", self.finish(other_mode, status=1)[1])
        host.kill()
        self.assertIn(f"{silent_port}: no answer", self.finish(unanswered, status=1)[1])

    def test_bad_options_say_why(self) -> None:
        _, taken = self.udp()
        for arguments, status, words in [
            (f"--headless --host --listen 127.0.0.1:{taken}", 1, "already in use"),
            ("--headless --join 127.0.0.1:99999", 2, "port up to 65535"),
            ("--headless --bots 0", 2, "at least one bot"),
            ("--headless --loss nan", 2, "--loss"),
            ("--bots 8", 2, "room for 7"),
            ("--players 3", 2, "--host"),
        ]:
            self.assertIn(words, self.finish(self.start(arguments), status)[1])

    def test_a_window_needs_a_display(self) -> None:
        bare = {k: v for k, v in os.environ.items() if not re.search("DISPLAY|SDL_|XDG_", k)}
        self.assertIn("--headless", self.finish(self.start("", env=bare), status=1)[1])
