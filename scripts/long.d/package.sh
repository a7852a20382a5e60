# shellcheck shell=bash
# Installs the programs with cmake --install and as a .deb, and plays against the package in a bare Debian 12 that has no checkout.
# BUILD names a folder in which they are built already.
source scripts/containers.sh

in_container() { engine exec "$container" "$@"; }
apt_get() { in_container env DEBIAN_FRONTEND=noninteractive apt-get -qq --no-install-recommends "$@" >/dev/null; }

# The manual's sudo commands run in the container.
sudo() {
  if [[ $1 == systemctl ]]; then systemctl "$2"; else engine exec --workdir /root "$container" "$@"; fi
}

# systemd does not run in the container, so this imitates what it does for a dynamic user with a state directory. Like
# systemd, it changes the owner of the files only if the directory itself has the wrong one.
systemctl() {
  if [[ $1 != start ]]; then
    in_container sh -c "kill $(in_container cat /var/tmp/pid)"
    wait "$server"
  fi
  if [[ $1 != stop ]]; then
    in_container sh -ec 'cd /var/lib; mkdir -p private/snake-server; ln -sfn private/snake-server .
      stat -c %U private/snake-server | grep -qx nobody || chown -R nobody private/snake-server'
    engine exec --user nobody --workdir / --env SNAKE_DATA_DIR=/var/lib/snake-server --env SNAKE_PORT="$port" "$container" \
      sh -c 'echo $$ >/var/tmp/pid; umask 077; exec snake-server' &
    server=$!
  fi
}

port=$(free_port)
url=http://127.0.0.1:$port
scripts/install build package
if [[ -z ${BUILD:-} ]]; then
  scripts/build release
  BUILD=build/release
fi

say "cmake --install"
cmake --install "$BUILD" --prefix "$scratch/prefix" >/dev/null
for program in snake-server snake-bots; do
  env --chdir / "$scratch/prefix/bin/$program" --version
done

say "Making the package and installing it"
cpack --config "$BUILD/CPackConfig.cmake" -B "$scratch/package" >/dev/null
dpkg-deb --field "$scratch"/package/*.deb Package Version Depends
run_container --detach --name "$container" "$base" sleep infinity
engine cp "$scratch"/package/*.deb "$container:/tmp/snake.deb"
apt_get update
apt_get install /tmp/snake.deb

say "Playing against it"
systemctl start
wait_until 20 is_healthy "$url"
play_a_game "$url"
in_container snake-bots load --url "ws://127.0.0.1:$port/ws" --players 10 --seconds 2 --max-failures 0
in_container test -s /usr/lib/ssl/cert.pem || fail "The package brought no authorities for TLS."

say "Restarting, backing up and restoring"
check_store systemd "$url" systemctl restart
systemctl stop

# systemd is installed last, because its libraries could hide a dependency that the package does not declare.
say "Checking the unit"
apt_get install systemd
in_container sh -c 'echo SNAKE_PORT=9000 >>/etc/default/snake-server'
apt_get install --reinstall /tmp/snake.deb
in_container grep -qx SNAKE_PORT=9000 /etc/default/snake-server || fail "Installing again lost the host's settings."
[[ $(in_container systemctl is-enabled snake-server) == disabled ]] || fail "The package enabled its service."
# A misspelt setting gives only a warning, so any output counts as a failure.
findings=$(in_container systemd-analyze verify snake-server.service 2>&1) || fail "$findings"
[[ -z $findings ]] || fail "$findings"
in_container systemd-analyze security --offline=true --threshold=15 snake-server.service | tail -n 1

say "Removing it"
output=$(in_container env DEBIAN_FRONTEND=noninteractive apt-get --yes purge snake-arena)
[[ $output == *"scores and replays"* ]] || fail "Purging did not say where the scores are."
in_container test -s /var/lib/snake-server/snake.db || fail "Purging deleted the scores."
in_container test ! -e /usr/bin/snake-server -a ! -e /etc/default/snake-server
