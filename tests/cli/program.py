"""Runs the program that the environment variable CAROM names."""

import csv
import io
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

CAROM = Path(os.environ["CAROM"]).resolve()
# CAROM_RUNNER names what starts a program that was built for another system, such as wine.
RUNNER = os.environ.get("CAROM_RUNNER", "").split()
NULL_DEVICE = "NUL" if CAROM.suffix == ".exe" else "/dev/null"
ROOT = Path(__file__).resolve().parents[2]
ARENA = str(ROOT / "examples" / "data" / "arena.csv")


def csv_text(header, rows):
    return "".join(",".join(map(str, row)) + "\n" for row in [header.split(","), *rows])


class ProgramTest(unittest.TestCase):
    """Each test works in an empty folder of its own."""

    maxDiff = None

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def file(self, name, text):
        (self.folder / name).write_bytes(text.encode())
        return name

    def carom(self, *arguments, stdin="", status=0):
        """Bytes are decoded here, since text mode would hide a carriage return."""
        result = subprocess.run(
            [*RUNNER, CAROM, *arguments],
            input=stdin.encode() if isinstance(stdin, str) else stdin,
            capture_output=True,
            cwd=self.folder,
            check=False,
            timeout=120,
        )
        result.stdout, result.stderr = result.stdout.decode(), result.stderr.decode()
        self.assertEqual(result.returncode, status, result.stderr)
        return result

    def rows(self, *arguments, stdin=""):
        output = self.carom(*arguments, stdin=stdin).stdout
        return list(csv.DictReader(io.StringIO(output, newline="")))

    def names(self, *arguments, stdin=""):
        return [(row["a"], row["b"]) for row in self.rows(*arguments, stdin=stdin)]

    def assert_says(self, text, *phrases):
        for phrase in phrases:
            self.assertIn(phrase, text)

    def assert_refused(self, arguments, *phrases, stdin=""):
        result = self.carom(*arguments, stdin=stdin, status=2)
        self.assertEqual(result.stdout, "")
        self.assert_says(result.stderr, *phrases)
