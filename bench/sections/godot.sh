#!/usr/bin/env bash
# A horde in Godot, against Godot's own rigid bodies and character bodies.
status=0
"$(dirname "$0")/../../scripts/get-godot" >/dev/null || status=$?
if ((status == 77)); then
  echo "SKIPPING THE GODOT BENCHMARK, because Godot cannot be had." >&2
  echo "Not measured: Godot could not be had."
  exit 0
fi
# shellcheck source=scripts/common-godot.sh
source "$(dirname "$0")/../../scripts/common-godot.sh"

scripts/build-godot
project=build/godot/bench
stage_project bench/godot $project
headless --path $project --fixed-fps 60 --script horde.gd -- "$@" 2>$project/errors.txt
cat $project/errors.txt >&2
[[ ! -s $project/errors.txt ]]
