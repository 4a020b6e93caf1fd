"""Checks that the tutorial's pictures show its present programs. If not, run scripts/pictures."""

import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def pictures_in(folder):
    return {path.name: path.read_text(encoding="utf-8") for path in folder.glob("tutorial-*.svg")}


class Pictures(unittest.TestCase):
    def test_the_tutorials_pictures_are_what_the_script_draws(self):
        script = ROOT / "tools" / "pictures" / "tutorial.py"
        with tempfile.TemporaryDirectory() as folder:
            subprocess.run([sys.executable, "-B", script, os.environ["CAROM"], folder], check=True)
            drawn = pictures_in(Path(folder))
        kept = pictures_in(ROOT / "docs" / "images")
        stale = [name for name in sorted({*drawn, *kept}) if drawn.get(name) != kept.get(name)]
        self.assertEqual(stale, [], "run scripts/pictures")


if __name__ == "__main__":
    unittest.main()
