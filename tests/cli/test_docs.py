"""Runs every ```console block in README.md and docs/*.md.

A line that starts with "$ " is a command, and the lines up to the next are its exact output,
standard error included. A command goes on to the next line after a backslash. Each block runs in
one bash, in a fresh copy of examples/data, so `echo $?` works and its files last to its end.
"""

import os
import re
import shutil
import subprocess
import tempfile
import unittest

from program import CAROM, ROOT

BLOCK = re.compile(r"^```console\n(.*?)^```$", re.MULTILINE | re.DOTALL)
COMMAND = re.compile(r"^\$ ((?:.*\\\n)*.*)\n", re.MULTILINE)


def transcript(block):
    """The block as it would be if its commands were typed now."""
    commands = COMMAND.findall(block)
    # A null byte marks where each command's output starts. The exit status passes over it.
    mark = "mark() { local status=$?; printf '\\0'; return $status; }\n"
    script = mark + "".join(f"mark\n{command}\n" for command in commands)
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(ROOT / "examples" / "data", folder, dirs_exist_ok=True)
        result = subprocess.run(
            ["bash", "-c", script],
            cwd=folder,
            env={**os.environ, "PATH": f"{CAROM.parent}{os.pathsep}{os.environ['PATH']}"},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            check=False,
            timeout=120,
        )
    outputs = result.stdout.split("\0")[1:]
    return "".join(f"$ {command}\n{output}" for command, output in zip(commands, outputs))


class Docs(unittest.TestCase):
    maxDiff = None

    def test_every_console_example_prints_what_it_shows(self):
        blocks = 0
        for page in [*ROOT.glob("README.md"), *sorted(ROOT.glob("docs/*.md"))]:
            text = page.read_text(encoding="utf-8")
            for match in BLOCK.finditer(text):
                blocks += 1
                with self.subTest(page=page.name, line=text.count("\n", 0, match.start()) + 1):
                    self.assertEqual(match[1], transcript(match[1]))
        self.assertGreater(blocks, 0)


if __name__ == "__main__":
    unittest.main()
