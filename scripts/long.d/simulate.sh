# shellcheck shell=bash
# Runs the simulator for SIMULATE_TICKS ticks, from the seed SIMULATE_SEED on.
source scripts/common.sh

scripts/install build test
scripts/build test
build/test/bin/simulate "${SIMULATE_TICKS:-10000000}" "${SIMULATE_SEED:-1}"
