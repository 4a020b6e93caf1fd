"""Whole processes on real sockets end with the same hash, or say that they do not."""

import select
import time

from processes import TIMEOUT, GameTest


class Agreement(GameTest):
    def test_four_peers_agree_on_a_poor_network(self) -> None:
        game = self.start("--headless --bots 4 --ticks 900 --lag 100 --loss 0.1")
        peers, _ = self.finish(game)
        print("(hash, hits, rollbacks):", *peers, sep="\n")
        self.assertEqual(len(peers), 4)
        for hash_, hits, rollbacks in peers:
            self.assertEqual((hash_, hits), peers[0][:2])
            self.assertGreater(hits, 0)
            self.assertGreater(rollbacks, 0)

    def test_host_and_guest_agree_through_junk(self) -> None:
        host, port = self.host("--headless --ticks 60")
        guest = self.start(f"--headless --join 127.0.0.1:{port} --lag 30 --loss 0.1")
        junk, _ = self.udp()
        self.hear(host, "Playing as Cyan, one of 2")
        for packet in b"", b"CARM", b"CARM\4" + bytes(40), b"CARM\0" + bytes(9000):
            junk.sendto(packet, ("127.0.0.1", port))
        ([ours], errors), ([theirs], _) = self.finish(host), self.finish(guest)
        self.assertEqual(ours[:2], theirs[:2])
        self.assertEqual(errors, "")

    def test_a_desync_fails_the_run(self) -> None:
        host, port = self.host("--headless --ticks 600")
        relay, relay_port = self.udp()
        guest = self.start(f"--headless --join 127.0.0.1:{relay_port}")
        host_address, guest_address = ("127.0.0.1", port), None
        deadline = time.monotonic() + TIMEOUT
        while None in (host.poll(), guest.poll()) and time.monotonic() < deadline:
            if not select.select([relay], [], [], 0.1)[0]:
                continue
            packet, sender = relay.recvfrom(2000)
            if sender == host_address:
                assert guest_address
                relay.sendto(packet, guest_address)
                continue
            guest_address = sender
            if len(packet) > 63:  # A status with inputs, which ends with the aim of the newest.
                packet = packet[:-1] + bytes([packet[-1] ^ 64])
            relay.sendto(packet, host_address)
        for process in host, guest:
            _, errors = self.finish(process, status=1)
            self.assertRegex(errors, r"desync at tick \d+: \w+ has \w{16} and \w+ has \w{16}")
