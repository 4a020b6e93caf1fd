"""Configures projects that add Carom's sources, and reads what Carom does to their builds.

These compile nothing of the library. test_package.py builds and runs such projects.
"""

import json
import re
import shlex
import shutil
import tempfile
import unittest
from pathlib import Path

from tools import CMAKE, HERE, ROOT, local_copies, run

CLANG, NINJA = shutil.which("clang"), shutil.which("ninja")


class Parent:
    """The project in consumer/, configured."""

    def __init__(self, folder, *options):
        self.folder = folder
        settings = (f"-DCAROM_SOURCE={ROOT}", "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON")
        run(CMAKE, "-S", HERE / "consumer", "-B", folder, *settings, *options)
        entries = json.loads((folder / "compile_commands.json").read_text())
        self.commands = [shlex.split(entry["command"]) for entry in entries]

    def compiling(self, pattern):
        """The commands whose object file's path matches."""
        found = [command for command in self.commands if re.search(pattern, " ".join(command))]
        assert found, f"nothing compiles {pattern}"
        return found

    def library(self, config=""):
        return self.compiling(rf"CMakeFiles/carom(_c)?\.dir/{config}")

    def own(self, config=""):
        return self.compiling(rf"CMakeFiles/consumer\.dir/{config}")

    def cache(self):
        text = (self.folder / "CMakeCache.txt").read_text()
        return dict(re.findall(r"^([\w-]+):(?!INTERNAL)\w+=(.*)$", text, re.MULTILINE))


def levels(commands):
    """The optimisation levels in force, where the last flag of a command wins."""
    return {re.findall(r" [-/]O(\w)\b", " -O0 " + " ".join(command))[-1] for command in commands}


class Guest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.folder)

    def parent(self, *options):
        return Parent(Path(tempfile.mkdtemp(dir=self.folder)), *options)

    def test_the_library_is_optimised_where_the_parent_is_not(self):
        for build_type in ("Debug", ""):
            parent = self.parent(f"-DCMAKE_BUILD_TYPE={build_type}")
            self.assertEqual(levels(parent.library()), {"1", "3"})
            self.assertEqual(levels(parent.own()), {"0"})

    def test_a_parent_can_ask_for_an_unoptimised_library(self):
        parent = self.parent("-DCMAKE_BUILD_TYPE=Debug", "-DCAROM_OPTIMIZE_DEBUG=OFF")
        self.assertEqual(levels(parent.library()), {"0"})

    @unittest.skipUnless(NINJA, "Ninja is not installed")
    def test_only_the_debug_configuration_of_several_is_changed(self):
        parent = self.parent("-GNinja Multi-Config", "-DCMAKE_CONFIGURATION_TYPES=Debug;MinSizeRel")
        self.assertEqual(levels(parent.library("Debug")), {"1", "3"})
        self.assertEqual(levels(parent.own("Debug")), {"0"})
        self.assertEqual(levels(parent.library("MinSizeRel")), {"s"})

    def clang_cl_parent(self, *options):
        # There is no Windows SDK to link with, so CMake is told what its trials would find.
        (self.folder / "clang-cl").symlink_to(CLANG)
        return self.parent(
            "-DCMAKE_SYSTEM_NAME=Windows",
            f"-DCMAKE_CXX_COMPILER={self.folder}/clang-cl",
            "-DCMAKE_CXX_COMPILER_FORCED=ON",
            "-DCMAKE_CXX_COMPILE_FEATURES=cxx_std_20",
            f"-DCMAKE_PROJECT_carom_INCLUDE={ROOT}/cmake/Borrow.cmake",
            *options,
        )

    @unittest.skipUnless(CLANG, "Clang is not installed")
    def test_a_debug_parent_keeps_msvcs_checks_and_shares_its_runtime(self):
        parent = self.clang_cl_parent("-DCMAKE_BUILD_TYPE=Debug")
        self.assertLessEqual({"/RTC1", "/Od", "-MDd"}, set(*parent.own()))
        for command in parent.library():
            self.assertLessEqual({"/O2", "-MDd"}, set(command))
            self.assertFalse({"/RTC1", "/Od", "/Ob0", "/DNDEBUG"} & set(command))

    @unittest.skipUnless(CLANG, "Clang is not installed")
    def test_clang_cl_fuses_the_parents_multiplies_and_not_the_librarys(self):
        flags = "--target=x86_64-pc-windows-msvc /arch:AVX2 /fp:fast"
        parent = self.clang_cl_parent("-DCMAKE_BUILD_TYPE=Release", f"-DCMAKE_CXX_FLAGS={flags}")
        source, listing = self.folder / "sum.cpp", self.folder / "sum.asm"
        source.write_text("double sum(double a, double b, double c) { return a * b + c; }\n")

        def fuses(command):
            run(*command[:-1], f"/Fa{listing}", f"/Fo{self.folder}/", "--", source)
            return "vfmadd" in listing.read_text()

        def without_files(command):
            return [word for word in command if word != "--" and not word.startswith("/Fo")]

        self.assertTrue(fuses(without_files(*parent.own())))
        for command in parent.library():
            self.assertFalse(fuses(without_files(command)))

    def test_fetching_adds_nothing_foreign_to_the_parents_cache(self):
        copies = self.folder / "copies"
        parent = self.parent(*local_copies(copies), "-DCAROM_BUILD_CLI=ON")
        words = " ".join(word for command in parent.commands for word in command)
        for name in ("hwy", "boost_config", "boost_multiprecision", "fmt", "cli11", "fastfloat"):
            self.assertIn(f"{copies}/{name}", words)

        alone = self.parent("-DCAROM_SOURCE=", "-DWITHOUT_CAROM=ON").cache()
        cache = parent.cache()
        self.assertEqual(cache["BUILD_TESTING"], "ON")
        ours = re.compile("CAROM_|carom_|FETCHCONTENT_|CMAKE_DISABLE_FIND_PACKAGE_")
        self.assertEqual({name for name in cache.keys() - alone if not ours.match(name)}, set())

    def boost_without_a_config(self, version):
        """What big.cpp is compiled with, if that is the only Boost that CMake can find."""
        root = self.folder / "root"
        boost = root / "unpacked/boost"
        (boost / "multiprecision").mkdir(parents=True)
        (boost / "multiprecision/cpp_int.hpp").touch()
        (boost / "version.hpp").write_text(f"#define BOOST_VERSION {version}\n")
        options = [
            option
            for option in local_copies(self.folder / "copies")
            if "PACKAGE_Boost" not in option
        ]
        only_here = [f"-DCMAKE_FIND_ROOT_PATH_MODE_{kind}=ONLY" for kind in ("INCLUDE", "PACKAGE")]
        where = (f"-DCMAKE_FIND_ROOT_PATH={root}", f"-DBOOST_ROOT={boost.parent}")
        return " ".join(*self.parent(*options, *only_here, *where).compiling(r"big\.cpp"))

    def test_boost_is_found_without_a_cmake_config(self):
        command = self.boost_without_a_config(107400)
        self.assertIn("root/unpacked", command)
        self.assertNotIn("copies/boost", command)

    def test_a_boost_that_is_too_old_is_passed_over(self):
        command = self.boost_without_a_config(107300)
        self.assertNotIn("root/unpacked", command)
        self.assertIn("copies/boost", command)

    def test_every_fetch_names_a_full_commit_id(self):
        # A stand-in for git notes what it is asked to check out.
        log, git = self.folder / "log", self.folder / "git"
        git.write_text(
            f'#!/bin/sh\necho "$@" >>{log}\n'
            'case "$*" in --version) echo git version 2.39.0;; *rev-parse*) echo 0;;\n'
            'clone*) for last; do :; done; mkdir -p "$last/include" "$last/.git";; esac\n'
        )
        git.chmod(0o755)
        missing = [option for option in local_copies(self.folder / "c") if "DISABLE" in option]
        self.parent(*missing, f"-DGIT_EXECUTABLE={git}", "-DCAROM_BUILD_CLI=ON")
        commits = re.findall(r"^checkout (\S+)", log.read_text(), re.MULTILINE)
        self.assertEqual(len(set(commits)), 6)
        for commit in commits:
            self.assertRegex(commit, "^[0-9a-f]{40}$")


if __name__ == "__main__":
    unittest.main()
