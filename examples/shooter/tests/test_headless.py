"""Whole processes, on real sockets."""

import os
import re
import select
import time

from processes import TIMEOUT, GameTest


class Headless(GameTest):
    def test_four_peers_agree_on_a_poor_network(self):
        game = self.start("--headless --bots 4 --ticks 900 --lag 100 --loss 0.1")
        peers, _ = self.finish(game)
        self.assertEqual(len(peers), 4)
        for hash_, hits, rollbacks in peers:
            self.assertEqual((hash_, hits), peers[0][:2])
            self.assertGreater(hits, 0)
            self.assertGreater(rollbacks, 0)

    def test_host_and_guest_agree_through_junk(self):
        host, port = self.host("--headless --ticks 60")
        guest = self.start(f"--headless --join 127.0.0.1:{port} --lag 30 --loss 0.1")
        junk, _ = self.socket()
        self.hear(host, "Playing as Cyan, one of 2")
        for packet in b"", b"CARM", b"CARM\4" + bytes(40), b"CARM\0" + bytes(9000):
            junk.sendto(packet, ("127.0.0.1", port))
        ([ours], errors), ([theirs], _) = self.finish(host), self.finish(guest)
        self.assertEqual(ours[:2], theirs[:2])
        self.assertEqual(errors, "")

    def test_guests_play_on_when_the_host_quits_or_is_killed(self):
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

    def test_a_desync_fails_the_run(self):
        host, port = self.host("--headless --ticks 600")
        relay, relay_port = self.socket()
        guest = self.start(f"--headless --join 127.0.0.1:{relay_port}")
        host_address, guest_address = ("127.0.0.1", port), None
        deadline = time.monotonic() + TIMEOUT
        while None in (host.poll(), guest.poll()) and time.monotonic() < deadline:
            if not select.select([relay], [], [], 0.1)[0]:
                continue
            packet, sender = relay.recvfrom(2000)
            if sender == host_address:
                relay.sendto(packet, guest_address)
                continue
            guest_address = sender
            if len(packet) > 63:  # A status with inputs, which ends with the aim of the newest.
                packet = packet[:-1] + bytes([packet[-1] ^ 64])
            relay.sendto(packet, host_address)
        for process in host, guest:
            _, errors = self.finish(process, status=1)
            self.assertRegex(errors, r"desync at tick \d+: \w+ has \w{16} and \w+ has \w{16}")

    def test_a_failed_join_says_why(self):
        _, silent_port = self.socket()
        unanswered = self.start(f"--headless --join 127.0.0.1:{silent_port}")
        host, port = self.host("--headless --bots 2 --players 2 --ticks 100000")
        self.hear(host, "Playing as")
        late = self.start(f"--headless --join 127.0.0.1:{port}")
        self.assertIn("already started", self.finish(late, status=1)[1])
        host.kill()
        self.assertIn(f"{silent_port}: no answer", self.finish(unanswered, status=1)[1])

    def test_bad_options_say_why(self):
        _, taken = self.socket()
        for arguments, status, words in [
            (f"--headless --host --listen 127.0.0.1:{taken}", 1, "already in use"),
            ("--headless --join 127.0.0.1:99999", 1, "port up to 65535"),
            ("--headless --bots 0", 2, "at least one bot"),
            ("--headless --loss nan", 2, "--loss"),
            ("--bots 8", 2, "room for 7"),
            ("--players 3", 2, "--host"),
        ]:
            self.assertIn(words, self.finish(self.start(arguments), status)[1])

    def test_a_window_needs_a_display(self):
        bare = {k: v for k, v in os.environ.items() if not re.search("DISPLAY|SDL_|XDG_", k)}
        self.assertIn("--headless", self.finish(self.start("", env=bare), status=1)[1])
