# shellcheck shell=bash
# docker/compose.yaml, with the commands of the README and of the pages on installing, load testing and storage.

# Prints the Docker command in the row of the README's first table that starts with these words.
readme_command() {
  grep "^| $1 |" README.md | grep -o 'docker compose [^`]*' || fail "The README has no Docker command to $1."
}

run_readme_command() {
  local command
  command=$(readme_command "$1")
  eval "$command"
}

say "compose.yaml: running the server"
url=http://127.0.0.1:8080
run_readme_command "run the server" &
foreground=$!
wait_until 60 is_healthy "$url"
play_a_game "$url"

say "compose.yaml: the load tests leave the server alone, even when its settings have changed"
server=$(container_of server)
echo SNAKE_MAX_ROOMS=5 >docker/.env
run_readme_command "load-test it"
run_manual_block hosting/load-testing.md "With Docker" 1
run_manual_block hosting/load-testing.md "With Docker" 2
grep -q '<svg' report.html || fail "The load test's report has no chart."
[[ -n $server && $(container_of server) == "$server" ]] || fail "A load test replaced the server."

say "compose.yaml: stopping it, and starting it with other settings"
run_manual_block hosting/install.md "Docker: Mac, Windows and Linux" 2
wait "$foreground"
# An editor on Windows ends its lines like this.
manual_block hosting/install.md "Docker: Mac, Windows and Linux" 3 | sed 's/$/\r/' >docker/.env
docker compose -f docker/compose.yaml up --detach
url=http://127.0.0.1:9000
wait_until 60 is_healthy "$url"
page=$(curl --fail --silent "$url/")
[[ $page == *'"http://192.168.1.20:9000/"'* ]] || fail "The page does not have the public URL from docker/.env."

say "compose.yaml: backing up and restoring"
check_store Compose "$url" docker compose -f docker/compose.yaml restart server

say "compose.yaml: a file that is no backup changes nothing"
mv backup.db good.db
echo "This is no backup." >backup.db
# When commands are pasted, a shell goes on after one has failed.
output=$(run_manual_block hosting/storage.md Compose 2 2>&1) || true
[[ $output == *"snake-server: "* ]] || fail "The file was not refused: $output"
wait_until 20 is_healthy "$url"
has_score "$url" || fail "A refused restore lost the score."
mv good.db backup.db
docker compose -f docker/compose.yaml down

say "compose.yaml: the C++ tests"
run_readme_command "run the tests"
