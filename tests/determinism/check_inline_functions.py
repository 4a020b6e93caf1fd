"""Fails if a library does floating-point work in a function that a caller may also emit.

The linker keeps one copy of each inline function, which may be the one compiled with the caller's
flags. Give this an unoptimised static library for x86-64, where nothing has been inlined.
"""

import re
import subprocess
import sys
import tempfile

# A function is ours alone if its name, with its template arguments, has a private namespace.
PRIVATE = re.compile(r"carom::(?!batch::)([a-z_]+|N_\w+)::|carom_hwy::")
ARITHMETIC = re.compile(
    r"\tv?(add|sub|mul|div|sqrt|min|max|and|andn|x?or|u?comi|cmp\w*|round|f\w+)[sp][sd]\s|\tv?cvt"
)
# These hold no arithmetic, but a compiler that assumes finite numbers may drop what they return.
LIMITS = re.compile(r"numeric_limits<(float|double)>")


def output_of(*command):
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


def inline_functions(library):
    """The name and the instructions of each weak function."""
    symbols = output_of("nm", "--defined-only", "--demangle", library)
    weak = set(re.findall(r"^\w+ W (.+)$", symbols, re.MULTILINE))
    # objdump takes minutes over the thousands of sections of a unity build, so they are joined.
    with tempfile.NamedTemporaryFile() as joined:
        whole = ("-Wl,--whole-archive", library, "-Wl,--no-whole-archive")
        output_of("g++", "-shared", *whole, "-o", joined.name)
        listing = output_of("objdump", "-d", "--demangle", "--no-show-raw-insn", joined.name)
    functions = re.findall(r"^\w+ <(.+)>:\n((?:.+\n)+)", listing, re.MULTILINE)
    return {name: code for name, code in functions if name in weak}


def main(library):
    computing = {
        name
        for name, code in inline_functions(library).items()
        if ARITHMETIC.search(code) or LIMITS.search(name)
    }
    if "carom::math::is_nan(double)" not in computing:
        sys.exit(f"{library} is not an unoptimised Carom for x86-64")
    shared = sorted(name for name in computing if not PRIVATE.search(name))
    if shared:
        sys.exit(
            "A caller could replace these. Use src/support/math.hpp:\n  " + "\n  ".join(shared)
        )
    print(f"All {len(computing)} inline functions with floating-point code are private")


if __name__ == "__main__":
    main(*sys.argv[1:])
