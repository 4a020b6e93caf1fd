"""Starts the game for tests. Every port is one that the system chose for us, on loopback."""

import os
import re
import socket
import subprocess
import unittest
from pathlib import Path

SHOOTER = Path(os.environ["SHOOTER"])
# Only a hang takes this long, however busy the machine.
TIMEOUT = 300


class GameTest(unittest.TestCase):
    def spawn(self, *command, **options):
        process = subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, **options
        )
        self.addCleanup(process.communicate)
        self.addCleanup(process.kill)
        return process

    def start(self, arguments, **options):
        return self.spawn(SHOOTER, *arguments.split(), **options)

    def host(self, arguments, **options):
        """Returns the process and its port."""
        process = self.start(f"--host --listen 127.0.0.1:0 {arguments}", **options)
        return process, int(self.hear(process, r"Hosting on 127\.0\.0\.1:(\d+)")[1])

    def hear(self, process, pattern):
        """Matches the next line of standard error, and reads no further."""
        line = b""
        while not line.endswith(b"\n") and (byte := os.read(process.stderr.fileno(), 1)):
            line += byte
        self.assertRegex(line.decode(), pattern)
        return re.search(pattern, line.decode())

    def finish(self, process, status=0):
        """Returns each peer's (hash, hits, rollbacks), and the rest of standard error."""
        out, errors = process.communicate(timeout=TIMEOUT)
        self.assertEqual(process.returncode, status, errors)
        line = r"hash=([0-9a-f]{16}) hits=(\d+) rollbacks=(\d+)\n"
        self.assertRegex(out, rf"\A({line})*\Z")
        return [(h, int(hits), int(n)) for h, hits, n in re.findall(line, out)], errors

    def socket(self):
        """Returns a socket and its port."""
        udp = socket.socket(type=socket.SOCK_DGRAM)
        self.addCleanup(udp.close)
        udp.bind(("127.0.0.1", 0))
        return udp, udp.getsockname()[1]
