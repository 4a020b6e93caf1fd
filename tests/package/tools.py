"""What the tests of the package share."""

import os
import re
import subprocess
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
CMAKE = os.environ["CMAKE"]


def run(*command, **options):
    result = subprocess.run(command, capture_output=True, text=True, check=False, **options)
    if result.returncode != 0:
        raise AssertionError(f"{command} failed:\n{result.stdout}{result.stderr}")
    return result


def needed_by(binary):
    """The shared libraries that an ELF file asks for, without their versions."""
    return set(re.findall(r"\(NEEDED\).*\[(.+?)\.so", run("readelf", "--dynamic", binary).stdout))


def local_copies(folder):
    """Options by which CMake finds no dependency, and fetches each from a copy in `folder`.

    A copy has the headers that this build uses, laid out as in the project's repository. Its CMake
    code fails if it is run.
    """
    searched = [Path(path) for path in os.environ["INCLUDES"].split(":") if path]
    options = ["-DFETCHCONTENT_FULLY_DISCONNECTED=ON"]
    for name, package, headers in (
        ("hwy", "hwy", "hwy"),
        ("boost_config", "Boost", "include/boost"),
        ("boost_multiprecision", "Boost", "include/boost"),
        ("cli11", "CLI11", "include/CLI"),
        ("fmt", "fmt", "include/fmt"),
        ("fastfloat", "FastFloat", "include/fast_float"),
    ):
        link = folder / name / headers
        link.parent.mkdir(parents=True)
        for path in searched:
            if (path / link.name).is_dir():
                link.symlink_to(path / link.name)
                break
        (folder / name / "CMakeLists.txt").write_text("message(FATAL_ERROR Foreign)\n")
        options.append(f"-DCMAKE_DISABLE_FIND_PACKAGE_{package}=ON")
        options.append(f"-DFETCHCONTENT_SOURCE_DIR_{name.upper()}={folder / name}")
    return options
