"""Fails if these libraries or programs call a function of libm whose result varies by platform.

Give it unoptimised ELF files, so that no call has been folded away.
"""

import subprocess
import sys

# IEEE 754 rounds a square root correctly, and the rest never round. ldexp and scalbn are not here,
# because Windows truncates their subnormal results, nor is fma, which MinGW rounds twice.
EXACT = {"sqrt", "fabs", "copysign", "floor", "ceil", "trunc", "round", "lround", "fmod"}
EXACT |= {"frexp", "ilogb", "nextafter"}
# The forms for long double stay out: its width varies.
ALLOWED = EXACT | {name + "f" for name in EXACT} | {"fegetenv", "fesetenv"}


def output_of(*command):
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


def symbols(path, *options):
    lines = output_of("nm", "--format=just-symbols", *options, path).splitlines()
    return {line.partition("@")[0] for line in lines}


def main(*paths):
    libm = output_of("g++", "-print-file-name=libm.so.6").strip()
    of_libm = symbols(libm, "--dynamic", "--defined-only")
    for path in paths:
        called = symbols(path, "--undefined-only") & of_libm
        if "sqrt" not in called:
            sys.exit(f"{path} is not an unoptimised build of Carom")
        if varying := sorted(called - ALLOWED):
            sys.exit(f"{path} calls {', '.join(varying)}, whose rounding varies by platform")
    print("No function whose rounding varies is called")


if __name__ == "__main__":
    main(*sys.argv[1:])
