"""Installs Carom, and uses it from outside the tree as its users do."""

import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD, CMAKE, CXX, LIBDIR, PAIRS = (
    os.environ[name] for name in ("BUILD", "CMAKE", "CXX", "LIBDIR", "PAIRS")
)


def run(*command, **options):
    result = subprocess.run(command, capture_output=True, text=True, check=False, **options)
    if result.returncode != 0:
        raise AssertionError(f"{command} failed:\n{result.stdout}{result.stderr}")
    return result


class Package(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.folder = Path(tempfile.mkdtemp())
        cls.addClassCleanup(shutil.rmtree, cls.folder)
        run(CMAKE, "--install", BUILD, "--prefix", cls.folder / "first")
        cls.prefix = (cls.folder / "first").rename(cls.folder / "moved")
        cls.source = shutil.copytree(Path(__file__).parent / "consumer", cls.folder / "consumer")
        cls.pairs = run(PAIRS).stdout
        cls.plain = cls.answers(cls.build("plain", f"-DCMAKE_PREFIX_PATH={cls.prefix}"))

    @classmethod
    def build(cls, name, *options):
        run(CMAKE, "-S", cls.source, "-B", cls.folder / name, *options)
        run(CMAKE, "--build", cls.folder / name, "--parallel", "2")
        return cls.folder / name / "consumer"

    @classmethod
    def answers(cls, program):
        return run(program, input=cls.pairs, env={"LD_LIBRARY_PATH": cls.prefix / LIBDIR})

    def assert_same_bits_while_flushing(self, program):
        fast = self.answers(program)
        self.assertEqual((self.plain.stderr, fast.stderr), ("keeping", "flushing"))
        self.assertEqual(len(self.plain.stdout), len(fast.stdout))
        for expected, found in zip(self.plain.stdout.splitlines(), fast.stdout.splitlines()):
            self.assertEqual(expected, found)

    def test_find_package_gives_a_working_library(self):
        self.assertGreater(len(self.plain.stdout.splitlines()), 10_000)

    @unittest.skipUnless(os.environ["WITH_CLI"] == "1", "the program is not built")
    def test_the_program_is_installed(self):
        self.assertIn("overlap", run(self.prefix / "bin/carom", "pair", "3,3,2", "6,5,3").stdout)

    def test_a_pkg_config_consumer_with_fast_math_gets_the_same_bits(self):
        paths = {**os.environ, "PKG_CONFIG_PATH": str(self.prefix / LIBDIR / "pkgconfig")}
        flags = run("pkg-config", "--cflags", "--libs", "carom", env=paths).stdout.split()
        program = self.folder / "fast"
        run(
            CXX,
            "-std=c++20",
            "-O3",
            "-ffast-math",
            self.source / "answers.cpp",
            *flags,
            "-o",
            program,
        )
        self.assert_same_bits_while_flushing(program)

    def test_configuring_without_tests_needs_no_test_library(self):
        folder = self.folder / "bare"
        run(CMAKE, "-S", ROOT, "-B", folder, "-DBUILD_TESTING=OFF")
        self.assertNotRegex((folder / "CMakeCache.txt").read_text(), "GTest|GMP|Python")

    @unittest.skipUnless(os.environ.get("CAROM_SLOW_TESTS"), "it compiles the library again")
    def test_a_parent_project_with_fast_math_gets_the_same_bits(self):
        flags = "-DCMAKE_CXX_FLAGS=-O2 -ffast-math -march=native -fno-exceptions"
        self.assert_same_bits_while_flushing(self.build("parent", f"-DCAROM_SOURCE={ROOT}", flags))


if __name__ == "__main__":
    unittest.main()
