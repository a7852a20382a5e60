# shellcheck shell=bash
# Plays, hosts, watches a replay and sits out an outage in Debian's Firefox and WebKit.
source scripts/programs.sh

install_node_modules
scripts/install engines
node_modules/.bin/tsx --test tests/browser/other-browsers/*.test.js
