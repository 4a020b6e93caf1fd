# shellcheck shell=bash
# What the scripts share. Sourcing it moves to the project's root.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

# shellcheck disable=SC2034
build_packages=(g++ cmake ninja-build libhwy-dev libboost-dev libcli11-dev libfmt-dev
  libfast-float-dev)

say() { printf '\n== %s\n' "$*" >&2; }

# Installs those of the Debian packages that are missing. Elsewhere it names them. Scripts that run
# side by side take turns, by a lock on this file.
need() (
  if ! command -v dpkg-query >/dev/null || ! command -v apt-get >/dev/null; then
    say "This needs your system's equivalents of these Debian packages: $*"
    echo "CMake fetches Highway, Boost and the other C++ libraries if they are missing." >&2
    return
  fi
  exec 9<scripts/common.sh
  flock 9
  local package missing=() sudo=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
      missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0
  say "Installing Debian packages: ${missing[*]}"
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "There is no sudo. As root, run: apt-get install ${missing[*]}" >&2
      exit 1
    fi
    sudo=(sudo)
  fi
  "${sudo[@]}" apt-get update -qq
  "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null 9<&-
)

# need_conda FOLDER PACKAGE... installs conda-forge's newest releases there, unless it has before.
need_conda() {
  local folder=$PWD/$1
  shift
  [[ $(cat "$folder/packages.txt" 2>/dev/null) != "$*" ]] || return 0
  if ! command -v micromamba >/dev/null; then
    echo "Install micromamba and put it on the PATH. It is needed to get from conda-forge: $*" >&2
    exit 1
  fi
  say "Installing from conda-forge: $*"
  rm -rf "$folder"
  micromamba create --yes --quiet --prefix "$folder" --channel conda-forge "$@" >&2
  echo "$*" >"$folder/packages.txt"
}

# use_wine_in FOLDER gives Wine settings of its own there, and no window. The overrides keep it from
# offering to download .NET and a browser.
use_wine_in() {
  export WINEPREFIX=$1 WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
  unset DISPLAY
}

cores() { getconf _NPROCESSORS_ONLN; }

# build PRESET [cmake --build arguments]
build() {
  local preset=$1 folder=build/${1/#release-*/release} generator=()
  shift
  say "Building in $folder"
  if [[ ! -e $folder/CMakeCache.txt ]] && command -v ninja >/dev/null; then
    generator=(-G Ninja)
  fi
  cmake --preset "$preset" ${generator[@]+"${generator[@]}"} --log-level=WARNING >/dev/null
  cmake --build --preset "$preset" --parallel "$(cores)" "$@" >&2
}

# Installs what FOLDER/package-lock.json lists, unless it is there.
install_npm_tools() {
  [[ $1/package-lock.json -nt $1/node_modules/.package-lock.json ]] || return 0
  say "Installing the npm packages of $1"
  # `npm pack --dry-run` and `npm install --omit=dev` pass their settings down to here.
  (cd "$1" && npm ci --include=dev --no-dry-run --prefer-offline --no-audit --no-fund >&2)
}
