"""Whole processes, whose bots have threads, move the same horde."""

from processes import GameTest


class Horde(GameTest):
    def test_a_host_and_two_guests_agree_on_a_poor_network(self) -> None:
        both = "--headless --horde --lag 100 --loss 0.1"
        host, port = self.host(f"{both} --players 3 --ticks 480")
        guests = self.start(f"{both} --bots 2 --join 127.0.0.1:{port}")
        peers = self.finish(host)[0] + self.finish(guests)[0]
        self.assertEqual(len(peers), 3)
        for hash_, hits, rollbacks in peers:
            self.assertEqual((hash_, hits), peers[0][:2])
            self.assertGreater(hits, 0)
            self.assertGreater(rollbacks, 0)
