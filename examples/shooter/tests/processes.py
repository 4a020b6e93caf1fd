"""Starts the game for tests. Every port is one that the system chose for us, on loopback."""

from __future__ import annotations

import os
import re
import socket
import subprocess
import unittest
from pathlib import Path
from typing import Any

SHOOTER = Path(os.environ["SHOOTER"])
# Only a hang takes this long, however busy the machine.
TIMEOUT = 300

Process = subprocess.Popen[str]


class GameTest(unittest.TestCase):
    def spawn(self, *command: str | Path, **options: Any) -> Process:
        process = subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, **options
        )
        self.addCleanup(process.communicate)
        self.addCleanup(process.kill)
        return process

    def start(self, arguments: str, **options: Any) -> Process:
        return self.spawn(SHOOTER, *arguments.split(), **options)

    def host(self, arguments: str, **options: Any) -> tuple[Process, int]:
        """Returns the process and its port."""
        process = self.start(f"--host --listen 127.0.0.1:0 {arguments}", **options)
        return process, int(self.hear(process, r"Hosting on 127\.0\.0\.1:(\d+)")[1])

    def hear(self, process: Process, pattern: str) -> re.Match[str]:
        """Matches the next line of standard error, and reads no further."""
        assert process.stderr
        line = b""
        while not line.endswith(b"\n") and (byte := os.read(process.stderr.fileno(), 1)):
            line += byte
        return re.search(pattern, line.decode()) or self.fail(f"{line!r} is not {pattern!r}")

    def finish(self, process: Process, status: int = 0) -> tuple[list[tuple[str, int, int]], str]:
        """Returns each peer's (hash, hits, rollbacks), and the rest of standard error."""
        out, errors = process.communicate(timeout=TIMEOUT)
        self.assertEqual(process.returncode, status, errors)
        line = r"hash=([0-9a-f]{16}) hits=(\d+) rollbacks=(\d+)\n"
        self.assertRegex(out, rf"\A({line})*\Z")
        return [(h, int(hits), int(n)) for h, hits, n in re.findall(line, out)], errors

    def udp(self) -> tuple[socket.socket, int]:
        """Returns a socket and its port."""
        udp = socket.socket(type=socket.SOCK_DGRAM)
        self.addCleanup(udp.close)
        udp.bind(("127.0.0.1", 0))
        return udp, udp.getsockname()[1]
