# shellcheck shell=bash
# Builds docker/Dockerfile, and runs it without Compose. The image is left as localhost/snake.
source scripts/containers.sh

hardening_flags=(--read-only --read-only-tmpfs=false --cap-drop ALL --security-opt no-new-privileges)
port=$(free_port)
url=http://127.0.0.1:$port
volume=$container-data
trap 'clean_up; engine volume rm --force "$volume" >/dev/null' EXIT

# The port is given as a hosting platform gives it.
start_server() {
  run_container --detach --name "$container" "${hardening_flags[@]}" --volume "$volume:/data" \
    --env SNAKE_HOST=127.0.0.1 --env PORT="$port" localhost/snake
  wait_until 20 engine healthcheck run "$container"
}

image_id() { engine image inspect --format '{{.Id}}' localhost/snake; }

say "Building the image"
build_image docker/Dockerfile server localhost/snake

say "Building it again, after changes to everything but its sources"
first_id=$(image_id)
copy_project "$scratch/project"
(
  cd "$scratch/project" || exit
  for file in README.md docs/architecture.md backup.db docker/.env docker/compose.yaml bots/starters/bot.py \
    scripts/lint scripts/packages.txt scripts/packaging/snake-server.env tests/CMakeLists.txt; do
    echo "# A change." >>"$file"
  done
  build_image docker/Dockerfile server localhost/snake
)
[[ $(image_id) == "$first_id" ]] || fail "The image was built again, though no source had changed."

say "Starting it on port $port"
start_server
engine logs "$container"
user=$(engine exec "$container" id -u)
((user != 0)) || fail "The image runs as root."
engine exec "$container" test -s /usr/lib/ssl/cert.pem || fail "The image has no authorities for TLS."

say "Playing against it, and replacing the container"
play_a_game "$url"
wait_until 5 has_score "$url"
engine stop "$container"
engine rm --volumes "$container"
start_server
has_score "$url" || fail "The new container lost the score."

say "Stopping it"
engine stop --time 2 "$container"
status=$(engine inspect --format '{{.State.ExitCode}}' "$container")
((status == 0)) || fail "Asked to stop, the server ended with status $status."
if run_container --rm --env SNAKE_HOST=127.0.0.1 --env PORT="$port" localhost/snake healthcheck; then
  fail "The health check passes with no server running."
fi

say "Playing the two starters against each other in the bot tools' image"
build_image docker/Dockerfile bot-tools localhost/snake-bot-tools
table=$(run_container --rm --volume "$root/bots/starters:/mybot:ro" localhost/snake-bot-tools sh -c \
  'snake-bots contest --rounds 3 --csv /tmp/table.csv --bot "Ada=python3 bot.py" --bot "Bo=node bot.mjs" >&2 &&
    cat /tmp/table.csv')
# The last two columns count a bot's crashes and its rounds.
(($(grep -c ',0,3\s*$' <<<"$table") == 2)) || fail "A starter crashed or missed a round: $table"
