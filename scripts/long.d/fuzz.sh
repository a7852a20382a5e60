# shellcheck shell=bash
# Runs the fuzzers side by side for FUZZ_SECONDS. Their logs and what they find stay in build/asan/fuzz.
source scripts/common.sh

seconds=${FUZZ_SECONDS:-600}
[[ $seconds =~ ^[1-9][0-9]*$ ]] || fail "FUZZ_SECONDS must be a whole number from 1."
scripts/install build test clang
scripts/build asan

say "Fuzzing for $seconds s"
declare -A fuzzers
trap 'kill "${fuzzers[@]}" 2>/dev/null || true' EXIT
for seeds in tests/fuzz/seeds/*.txt; do
  subject=$(basename "$seeds" .txt)
  folder=build/asan/fuzz/$subject
  mkdir -p "$folder/corpus"
  split --lines 1 "$seeds" "$folder/corpus/seed-"
  "build/asan/bin/fuzz-$subject" -max_total_time="$seconds" -max_len=1024 -timeout=60 -dict=tests/fuzz/words.dict \
    -print_final_stats=1 -artifact_prefix="$folder/" "$folder/corpus" 2>"$folder/log" &
  fuzzers[$subject]=$!
done

failed=()
for subject in "${!fuzzers[@]}"; do
  log=build/asan/fuzz/$subject/log
  if wait "${fuzzers[$subject]}"; then
    printf '%-10s %10d executions\n' "$subject" "$(awk '/number_of_executed_units/ { print $2 }' "$log")"
  else
    tail --lines 80 "$log" >&2
    failed+=("$subject")
  fi
  unset "fuzzers[$subject]"
done
((${#failed[@]} == 0)) || fail "Fuzzing failed: ${failed[*]}"
