#!/usr/bin/env bash
# The Python package, as pip builds it, against SciPy and plain Python.
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/../../scripts/common.sh"

need "${build_packages[@]}" python3 python3-dev python3-venv >&2
tools=build/python-bench
export PIP_DISABLE_PIP_VERSION_CHECK=1 PIP_QUIET=1
[[ -x $tools/bin/pip ]] || python3 -m venv $tools
say "Building the Python package in $tools"
$tools/bin/pip install --no-compile scipy scikit-build-core nanobind >&2
SKBUILD_BUILD_DIR=build/python-bench-wheel $tools/bin/pip install --no-build-isolation . >&2
$tools/bin/python bench/python/compare.py "$@"
