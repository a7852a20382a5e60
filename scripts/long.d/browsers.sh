# shellcheck shell=bash
# Plays, hosts, watches a replay and sits out an outage in Debian's Firefox and WebKit.
# SNAKE_BIN names a directory that already holds the server.
source scripts/common.sh

install_node_modules
scripts/install engines
if [[ -z ${SNAKE_BIN:-} ]]; then
  scripts/install build
  scripts/build release
fi
SNAKE_BIN=${SNAKE_BIN:-build/release/bin} node_modules/.bin/tsx --test tests/browser/other-browsers/*.test.js
