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


# stubtest's allowlist goes by name, and would also excuse a missing function. These go by cause.
EXCUSED = [
    # nanobind has its own types of function and class.
    r"carom\._core\.\w+ (is not a function|is inconsistent, metaclass differs)",
    r"carom\._core\.World\.__init__ is inconsistent, .*",
    # mypy counts a dataclass's keyword-only fields here.
    r"carom\.(Circles|Walls)\.__match_args__ .*",
    # Private source files, and all that they import. What is public is checked under `carom`.
    r"carom\._(?!core\b|_)\w+\..*",
]


def test_stubtest_finds_the_types_true_to_the_module(tmp_path):
    command = [sys.executable, "-m", "mypy.stubtest", "--concise", "carom"]
    ran = subprocess.run(command, capture_output=True, text=True, cwd=tmp_path)
    assert ran.stderr == ""
    lines = ran.stdout.splitlines()
    assert [line for line in lines if not re.fullmatch("|".join(EXCUSED), line)] == []


def test_the_stubs_count_the_native_arguments_rightly():
    """stubtest checks the names, but cannot read nanobind's signatures."""
    assert (PACKAGE / "py.typed").exists()

    def functions(scope, body):
        for node in body:
            if isinstance(node, ast.ClassDef):
                yield from functions(getattr(scope, node.name), node.body)
            elif isinstance(node, ast.FunctionDef):
                yield getattr(scope, node.name), len(node.args.posonlyargs + node.args.args)

    stubs = ast.parse((PACKAGE / "_core.pyi").read_text("utf-8"))
    found = list(functions(carom._core, stubs.body))
    assert len(found) > 50
    for function, count in found:
        signature = function.__nb_signature__[0][0]
        assert len(re.findall(r"\bself\b|\barg\d*:", signature)) == count, signature
