# shellcheck shell=bash
# 1,000 ordinary players share one arena with 200 misbehaving clients, beside four addresses that each take all they
# can of something. It runs on loopback, for SOAK_SECONDS (900).
source scripts/programs.sh

seconds=${SOAK_SECONDS:-900}
[[ $seconds =~ ^[1-9][0-9]*$ ]] || fail "SOAK_SECONDS must be a whole number of seconds."
install_node_modules
scripts/install play

scratch=$(mktemp -d)
trap 'jobs -p | xargs -r kill; wait; rm -r "$scratch"' EXIT

SNAKE_DATA_DIR=$scratch/data \
  "$SNAKE_BIN/snake-server" --host 127.0.0.1 --port 0 --width 640 --height 640 --max-players 2000 \
  --trusted-proxy 127.0.0.1 --max-rooms 50 >"$scratch/banner" &
server=$!
until port=$(grep -soPm1 'http://localhost:\K\d+' "$scratch/banner"); do
  kill -0 "$server" 2>/dev/null || fail "The server did not start."
  sleep 0.1
done

say "Soaking for $seconds s"
"$SNAKE_BIN/snake-bots" load --url "ws://127.0.0.1:$port/ws" --players 1000 --blind --threads 1 --seconds "$seconds" \
  --max-failures 0 --max-gap 149 &
players=$!

failures=()
node tests/soak/main.js "$port" "$server" "$seconds" || failures+=("The misbehaving clients or the memory failed.")
wait "$players" || failures+=("The ordinary players missed a threshold.")

say "What the server counted"
curl --fail --silent --show-error "http://127.0.0.1:$port/metrics" | grep -E '^snake_(closes|refusals|skipped).* [1-9]'
kill "$server"
wait "$server" || failures+=("Asked to stop, the server ended with status $?.")
((${#failures[@]} == 0)) || fail "${failures[*]}"
