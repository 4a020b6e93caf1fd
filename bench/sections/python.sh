#!/usr/bin/env bash
# The Python package, as pip builds it, against SciPy, pymeos and plain Python.
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/../../scripts/common.sh"

need "${build_packages[@]}" python3 python3-dev python3-venv >&2
tools=build/python-bench
export PIP_DISABLE_PIP_VERSION_CHECK=1 PIP_QUIET=1
[[ -x $tools/bin/pip ]] || python3 -m venv $tools
$tools/bin/pip install --no-compile scipy pandas >&2
# pymeos is a large download, so --quick does without it.
[[ ${1:-} == --quick ]] || $tools/bin/pip install --no-compile pymeos >&2

wheel=$(find build/python-wheel -name '*.whl' 2>/dev/null || true)
sources=(CMakeLists.txt pyproject.toml cmake include src bindings/c bindings/python)
if [[ $wheel && ! $(find "${sources[@]}" -newer "$wheel") ]]; then
  say "Installing the wheel that scripts/test-python built"
  $tools/bin/pip install --no-compile --force-reinstall --no-deps "$wheel" >&2
else
  say "Building the Python package in $tools"
  $tools/bin/pip install --no-compile scikit-build-core nanobind >&2
  SKBUILD_BUILD_DIR=build/python-bench-wheel $tools/bin/pip install --no-build-isolation . >&2
fi
$tools/bin/python bench/python/compare.py "$@"
$tools/bin/python bench/python/tracks.py "$@"
