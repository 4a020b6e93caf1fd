#!/usr/bin/env bash
# The npm package in Node, against flatbush, detect-collisions and Rapier.
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/../../scripts/common.sh"

scripts/build-js >&2
install_npm_tools bench/js
node bench/js/compare.js "$@"
