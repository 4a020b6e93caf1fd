"""A file is replaced only by a whole one, and long work shows its progress."""

import os
import re
import select
import signal
import subprocess
import time
import unittest

from program import ARENA, CAROM, ProgramTest

RATTLE = "x,y,r,vx,vy\n1,1,0.5,1,0.7\n"
ENDLESS = ["simulate", "rattle.csv", "--box=2,2", "--until=1e12"]


@unittest.skipUnless(os.name == "posix", "needs signals and terminals")
class OutputFiles(ProgramTest):
    def setUp(self):
        super().setUp()
        self.file("rattle.csv", RATTLE)
        self.file("old.svg", "old")
        self.file("old.csv", "old")
        self.before = self.contents()

    def contents(self):
        return {path.name: path.read_bytes() for path in self.folder.iterdir()}

    def start(self, *arguments, **options):
        options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **options}
        process = subprocess.Popen([CAROM, *arguments], cwd=self.folder, **options)
        self.addCleanup(process.communicate)
        self.addCleanup(process.kill)
        return process

    def test_a_signal_leaves_the_old_files_and_no_others(self):
        for number in (signal.SIGINT, signal.SIGTERM):
            process = self.start(
                *ENDLESS,
                "--events=old.csv",
                "--plot=old.svg",
                # A test run in the background inherits an order to ignore Ctrl-C.
                preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
            )
            while not any(path.stat().st_size for path in self.folder.glob(".*")):
                self.assertIsNone(process.poll())
                time.sleep(0.01)
            process.send_signal(number)
            self.assertEqual(process.wait(), -number)
            self.assertEqual(self.contents(), self.before)

    def test_a_write_that_fails_leaves_the_old_file(self):
        import resource

        process = self.start(
            *ENDLESS,
            "--events=old.csv",
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000)),
        )
        self.assertEqual(process.wait(), 2)
        self.assertIn(b"cannot write old.csv", process.stderr.read())
        self.assertEqual(self.contents(), self.before)

    def test_a_failed_search_leaves_the_old_file(self):
        self.assert_refused(["collisions", ARENA, "--plot=old.svg", "--max-pairs=1"], "--max-pairs")
        self.assertEqual(self.contents(), self.before)

    def test_an_input_is_never_overwritten(self):
        self.assert_refused([*ENDLESS, "--events=./rattle.csv"], "would be overwritten")

    def test_a_bad_path_is_found_before_the_work(self):
        self.assert_refused([*ENDLESS, "--events=absent/new.csv"], "cannot write absent/new.csv")

    def test_a_link_and_the_permissions_survive(self):
        (self.folder / "old.svg").chmod(0o600)
        (self.folder / "link.svg").symlink_to("old.svg")
        self.carom("collisions", ARENA, "--plot=link.svg")
        self.assertIn("<svg", (self.folder / "old.svg").read_text(encoding="utf-8"))
        self.assertEqual((self.folder / "old.svg").stat().st_mode & 0o777, 0o600)

    def test_a_closed_pipe_is_quiet_and_the_plot_is_still_made(self):
        reader, writer = os.pipe()
        os.close(reader)
        self.addCleanup(os.close, writer)
        process = self.start(*ENDLESS, "--events=-", stdout=writer)
        self.assertEqual((process.wait(), process.stderr.read()), (-signal.SIGPIPE, b""))
        self.start("collisions", ARENA, "--plot=old.svg", stdout=writer).wait()
        self.assertIn("</svg>", (self.folder / "old.svg").read_text(encoding="utf-8"))

    def test_long_work_shows_a_bar_on_a_terminal_only(self):
        reader, terminal = os.openpty()
        self.addCleanup(os.close, reader)
        self.addCleanup(os.close, terminal)
        piped = self.start(*ENDLESS)
        self.start(*ENDLESS, stderr=terminal)
        shown = b""
        while not re.search(rb"Simulating \[ +\] 0%, \d+ s", shown):
            self.assertTrue(select.select([reader], [], [], 60)[0], shown)
            shown += os.read(reader, 4096)
        piped.kill()
        self.assertEqual(piped.stderr.read(), b"")


if __name__ == "__main__":
    unittest.main()
