"""What was installed."""

import ast
import importlib.metadata
import re
import subprocess
import sys
from pathlib import Path

import carom
import pytest

PACKAGE = Path(carom.__file__).parent


def test_the_version_is_the_librarys():
    assert carom.__version__ == importlib.metadata.version("carom")
    assert carom.instruction_set()


@pytest.mark.skipif(sys.platform != "linux", reason="it reads ELF files")
def test_it_needs_no_library_from_the_system_but_the_runtime():
    listed = subprocess.check_output(["ldd", carom._core.__file__], text=True)
    libraries = dict(re.findall(r"(\S+) => (.*?)(?: \(0x.*)?$", listed, re.MULTILINE))
    outside = {
        name.partition(".")[0]
        for name, path in libraries.items()
        if not Path(path).is_relative_to(PACKAGE)
    }
    assert "libc" in outside
    assert outside <= {"libc", "libm", "libstdc++", "libgcc_s", "libpthread", "libdl", "librt"}


@pytest.mark.parametrize(
    ("name", "words"),
    [("highway", "Apache License"), ("nanobind", "binary form"), ("robin-map", "MIT License")],
)
def test_it_carries_the_licences_of_what_is_built_in(name, words):
    assert words in (PACKAGE / "licenses" / f"{name}.txt").read_text("utf-8")


def test_the_stubs_have_the_native_names_and_numbers_of_arguments():
    """mypy's stubtest cannot read nanobind's signatures."""
    assert (PACKAGE / "py.typed").exists()

    def compare(scope, body):
        stubs = {n.name: n for n in body if isinstance(n, (ast.ClassDef, ast.FunctionDef))}
        assert stubs.keys() - {"__init__"} == {name for name in vars(scope) if name[0] != "_"}
        for name, stub in stubs.items():
            if isinstance(stub, ast.ClassDef):
                compare(getattr(scope, name), stub.body)
            else:
                signature = getattr(scope, name).__nb_signature__[0][0]
                count = len(re.findall(r"\bself\b|\barg\d*:", signature))
                assert count == len(stub.args.posonlyargs + stub.args.args), signature

    compare(carom._core, ast.parse((PACKAGE / "_core.pyi").read_text("utf-8")).body)
