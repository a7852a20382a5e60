# shellcheck shell=bash
# Sourced by the scripts that only run the two programs. It builds them, unless SNAKE_BIN names a folder that holds them.
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

if [[ -z ${SNAKE_BIN:-} ]]; then
  "$root/scripts/install" build
  "$root/scripts/build" release
fi
SNAKE_BIN=$(realpath "${SNAKE_BIN:-$root/build/release/bin}")
export SNAKE_BIN
