# shellcheck shell=bash
# Kills the server CRASH_ROUNDS (100) times, at moments drawn from CRASH_SEED (1), and looks for every score each time.
source scripts/programs.sh

install_node_modules
scripts/install store
CRASH_ROUNDS=${CRASH_ROUNDS:-100} node_modules/.bin/tsx --test tests/integration/durability/crash.test.js
