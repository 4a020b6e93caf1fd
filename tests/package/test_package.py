"""Installs Carom, and uses it from outside the tree as its users do."""

import os
import re
import shutil
import tempfile
import unittest
from pathlib import Path

from tools import CMAKE, HERE, ROOT, local_copies, needed_by, run

BUILD, CC, CXX, LIBDIR, PAIRS, STATIC = (
    os.environ[name] for name in ("BUILD", "CC", "CXX", "LIBDIR", "PAIRS", "STATIC")
)
C_TESTS = [str(path) for path in sorted((ROOT / "tests/c").glob("*.c"))]
RUNTIME = {"libc", "libm", "libstdc++", "libc++", "libc++abi", "libgcc_s", "libpthread"}

slow = unittest.skipUnless(os.environ.get("CAROM_SLOW_TESTS"), "CAROM_SLOW_TESTS is not set")
elf = unittest.skipUnless(os.environ["FORMAT"] == "ELF", "it reads ELF files")


def functions_in(library, *options):
    """The demangled names of what it defines, without their parameters."""
    lines = run("nm", "--defined-only", "--extern-only", "--demangle", *options, library).stdout
    return set(re.findall(r"^\w+ \w ([^(\[\n]+)", lines, re.MULTILINE))


class Installed:
    """One kind of library, installed in one folder and then moved to another."""

    def __init__(self, folder, *options):
        self.folder = folder
        run(CMAKE, "--install", BUILD, "--prefix", folder / "first", *options)
        self.prefix = (folder / "first").rename(folder / "moved")
        self.libraries = self.prefix / LIBDIR

    def with_cmake(self, project, *options):
        source = shutil.copytree(HERE / project, self.folder / project)
        run(CMAKE, "-S", source, "-B", source / "b", f"-DCMAKE_PREFIX_PATH={self.prefix}", *options)
        run(CMAKE, "--build", source / "b")
        return source / "b/consumer"

    def with_pkg_config(self, name, *command):
        paths = {**os.environ, "PKG_CONFIG_PATH": str(self.libraries / "pkgconfig")}
        flags = run("pkg-config", "--cflags", "--libs", "carom", env=paths).stdout.split()
        run(*command, *flags, "-o", self.folder / name)
        return self.folder / name

    def run(self, program, **options):
        return run(program, env={"LD_LIBRARY_PATH": self.libraries}, **options)


class Package(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.folder = Path(tempfile.mkdtemp())
        cls.addClassCleanup(shutil.rmtree, cls.folder)
        cls.default = Installed(cls.folder / "default")
        cls.shared = cls.default
        if (cls.default.libraries / "libcarom.a").exists():
            cls.shared = Installed(cls.folder / "shared", "--component", "shared")
        cls.pairs = run(PAIRS).stdout
        cls.plain = cls.default.run(cls.default.with_cmake("consumer"), input=cls.pairs)

    def assert_same_bits_while_flushing(self, fast):
        self.assertEqual((self.plain.stderr, fast.stderr), ("keeping", "flushing"))
        self.assertEqual(len(self.plain.stdout), len(fast.stdout))
        for expected, found in zip(self.plain.stdout.splitlines(), fast.stdout.splitlines()):
            self.assertEqual(expected, found)

    def assert_passes_the_c_tests(self, installed, program):
        self.assertEqual(installed.run(program).stdout, "passed\n")

    def test_find_package_gives_a_working_library(self):
        self.assertGreater(len(self.plain.stdout.splitlines()), 10_000)

    @unittest.skipUnless(os.environ["WITH_CLI"] == "1", "the program is not built")
    def test_the_program_is_installed(self):
        program = self.default.prefix / "bin/carom"
        self.assertIn("overlap", run(program, "pair", "3,3,2", "6,5,3").stdout)

    def test_a_consumer_of_the_shared_library_with_fast_math_gets_the_same_bits(self):
        command = (CXX, "-std=c++20", "-O2", "-ffast-math", HERE / "consumer/answers.cpp")
        program = self.shared.with_pkg_config("fast", *command)
        self.assert_same_bits_while_flushing(self.shared.run(program, input=self.pairs))

    def test_a_c_compiler_links_through_pkg_config(self):
        program = self.default.with_pkg_config("c", CC, "-std=c99", *C_TESTS)
        self.assert_passes_the_c_tests(self.default, program)

    @slow
    def test_a_project_that_knows_only_c_links_either_library(self):
        for installed in {self.default, self.shared}:
            program = installed.with_cmake("c_consumer", "-DSOURCES=" + ";".join(C_TESTS))
            self.assert_passes_the_c_tests(installed, program)

    @elf
    def test_the_soname_has_the_major_version(self):
        tags = run("readelf", "--dynamic", self.shared.libraries / "libcarom.so").stdout
        name = f"libcarom.so.{os.environ['MAJOR']}"
        self.assertRegex(tags, rf"SONAME.*\[{name}\]")
        self.assertTrue((self.shared.libraries / name).exists())

    def assert_needs_only_the_runtime(self, binary):
        needed = {name for name in needed_by(binary) if not name.startswith("ld-linux")}
        self.assertIn("libc", needed)
        self.assertLessEqual(needed, RUNTIME | {"libcarom"})

    @elf
    def test_neither_library_needs_another_beside_it(self):
        self.assert_needs_only_the_runtime(self.shared.libraries / "libcarom.so")
        command = (CC, "-std=c99", "-Wl,--no-as-needed", *C_TESTS)
        self.assert_needs_only_the_runtime(self.default.with_pkg_config("all", *command))

    @elf
    def test_no_symbol_can_clash_with_a_callers_own_highway(self):
        symbols = run("nm", "--demangle", STATIC).stdout
        self.assertIn("carom_hwy::", symbols)
        self.assertNotRegex(symbols, r"\bhwy::")

    @elf
    def test_the_shared_library_exports_what_the_headers_declare_and_no_more(self):
        headers = (self.shared.prefix / "include/carom").rglob("*.h*")
        code = re.sub(r"//.*", "", "".join(header.read_text() for header in headers))
        code = re.sub(r"private:.*?\n};", "", code, flags=re.DOTALL)
        declared = set(re.findall(r"(operator=|~?\w+)\(", code))
        scopes = {"batch", "periodic", *re.findall(r"(?:class|struct) (\w+) [:{]", code)}

        def is_public(name):
            match = re.fullmatch(r"carom::(?:(\w+)::)?([^:]+)|carom_\w+", name)
            return match and match[1] in {None, *scopes} and (match[2] or name) in declared

        errors = re.findall(r"class (\w+) : public std::", code)
        parts = ("typeinfo", "typeinfo name", "vtable")
        types = {f"{part} for carom::{error}" for part in parts for error in errors}
        public = set(filter(is_public, functions_in(STATIC, "--no-weak")))
        self.assertLessEqual({name for name in declared if name.startswith("carom_")}, public)
        exported = functions_in(self.shared.libraries / "libcarom.so", "--dynamic")
        self.assertEqual(exported, public | types)

    def test_every_c_function_has_the_export_macro(self):
        headers = (self.default.prefix / "include/carom/c").glob("*.h")
        code = re.sub(r"//.*", "", "".join(header.read_text() for header in headers))
        functions = re.findall(r"\b(carom_\w+)\(", code)
        self.assertGreater(len(functions), 50)
        self.assertEqual(re.findall(r"^CAROM_API [^(;]*?(\w+)\(", code, re.MULTILINE), functions)

    def test_the_export_macro_suits_each_kind_of_library(self):
        header = self.default.prefix / "include/carom/c/export.h"
        visible = '__attribute__((visibility("default")))'
        for flags, expected in {
            "": "",
            "-DCAROM_SHARED": visible,
            "-DCAROM_BUILDING_SHARED": visible,
            "-D_WIN32": "",
            "-D_WIN32 -DCAROM_SHARED": "__declspec(dllimport)",
            "-D_WIN32 -DCAROM_BUILDING_SHARED": "__declspec(dllexport)",
        }.items():
            command = (CC, "-E", "-P", *flags.split(), "-include", header, "-xc", "-")
            self.assertEqual(run(*command, input="CAROM_API").stdout.strip(), expected)

    def test_configuring_without_tests_needs_no_test_library(self):
        folder = self.folder / "bare"
        run(CMAKE, "-S", ROOT, "-B", folder, "-DBUILD_TESTING=OFF")
        self.assertNotRegex((folder / "CMakeCache.txt").read_text(), "GTest|GMP|Python")

    def answers_in_a_parent_project(self, name, flags, *options):
        # It compiles the library again, so for one instruction set only.
        flags = f"-DCMAKE_CXX_FLAGS={flags} -ffast-math -march=native -DHWY_COMPILE_ONLY_STATIC"
        folder = self.folder / name
        options = (f"-DCAROM_SOURCE={ROOT}", flags, *options)
        if os.environ["FORMAT"] == "ELF":
            options += tuple(
                f"-DCMAKE_{kind}_LINKER_FLAGS=-Wl,--no-as-needed" for kind in ("EXE", "SHARED")
            )
        run(CMAKE, "-S", HERE / "consumer", "-B", folder, *options)
        run(CMAKE, "--build", folder, "--parallel", "2", "--target", "consumer")
        if os.environ["FORMAT"] == "ELF":
            for binary in (folder / "consumer", *folder.glob("carom/*.so")):
                self.assert_needs_only_the_runtime(binary)
        return run(folder / "consumer", input=self.pairs)

    @slow
    def test_a_parent_project_with_fast_math_gets_the_same_bits(self):
        options = ("-O2 -fno-exceptions", "-DBUILD_SHARED_LIBS=ON")
        self.assert_same_bits_while_flushing(self.answers_in_a_parent_project("parent", *options))

    @slow
    def test_an_unoptimised_parent_project_with_fast_math_gets_the_same_bits(self):
        # Nothing is inlined, so the linker may give the library the parent's inline functions.
        # This build also takes its dependencies as fetched.
        options = ("-O0", "-DCAROM_OPTIMIZE_DEBUG=OFF", *local_copies(self.folder / "copies"))
        self.assert_same_bits_while_flushing(self.answers_in_a_parent_project("debug", *options))


if __name__ == "__main__":
    unittest.main()
