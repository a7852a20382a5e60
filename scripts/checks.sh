# shellcheck shell=bash
# What the parts of scripts/long do with a running server.
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

free_port() {
  node --eval 'const s = net.createServer().listen(0, "127.0.0.1", () => { console.log(String(s.address().port)); s.close(); })'
}

# wait_until SECONDS COMMAND...
wait_until() {
  local deadline=$((SECONDS + $1))
  until "${@:2}"; do
    ((SECONDS < deadline)) || fail "Gave up after $1 s: ${*:2}"
    sleep 0.5
  done
}

play_a_game() {
  local page
  page=$(curl --fail --silent --show-error --compressed "http://127.0.0.1:$1/")
  [[ $page == *"Snake Arena"* ]] || fail "The server did not send the game's page."
  node "$root/scripts/play.js" "ws://127.0.0.1:$1/ws"
}

is_healthy() { curl --fail --silent --output /dev/null "http://127.0.0.1:$1/healthz"; }

"$root/scripts/install" play
(cd "$root" && install_node_modules)
