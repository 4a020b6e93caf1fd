# shellcheck shell=bash
# What the Godot scripts share. Sourcing it sets GODOT, or exits with status 77 if there is none.
if [[ ${GODOT-} == */* ]]; then GODOT=$(realpath -s "$GODOT"); fi
# shellcheck source=scripts/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

GODOT=$(scripts/get-godot)
export GODOT GODOT_SILENCE_ROOT_WARNING=1
addon=build/godot/addons/carom

# Runs Godot without a window, and keeps its settings and caches out of the home folder.
headless() {
  local home=$PWD/build/godot/home
  XDG_CONFIG_HOME=$home XDG_DATA_HOME=$home XDG_CACHE_HOME=$home \
    timeout 600 "$GODOT" --headless --no-header "$@"
}

# Writes Godot's C interface to build/godot/include, and leaves it alone if it has not changed.
dump_interface() {
  mkdir -p build/godot/{dump,include}
  headless --path build/godot/dump --dump-gdextension-interface >/dev/null
  cmp -s build/godot/{dump,include}/gdextension_interface.h ||
    cp build/godot/{dump,include}/gdextension_interface.h
}

# stage_project SOURCE FOLDER copies a project there, with the add-on in it.
stage_project() {
  rm -rf "$2"
  mkdir -p "$2"/{addons,.godot}
  cp -r "$1"/. "$2"
  cp -r $addon "$2/addons"
  # The editor writes this list when it first opens a project.
  echo res://addons/carom/carom.gdextension >"$2/.godot/extension_list.cfg"
}
