# shellcheck shell=bash
# Lets the manual's `docker compose` commands run the real Compose on Podman. Source containers.sh first.

: "${scratch:?}" "${container:?}"
background_jobs=()

# Of the volumes or networks that a Podman command lists, prints those of this check.
own() { engine "$@" --format '{{.Name}}' | grep "^$container-" || true; }
own_containers() { engine ps "$@" --quiet --filter "name=^$container-"; }

container_of() { engine ps --quiet --filter "name=^$COMPOSE_PROJECT_NAME-$1-1\$"; }

# Podman leaves its health checks to systemd's timers, which a container that hosts it does not have.
run_health_checks() {
  local id
  while sleep 1; do
    for id in $(own_containers --filter health=starting); do
      engine healthcheck run "$id" || true
    done
  done &>/dev/null
}

stop_docker_api() {
  local status=$? id
  kill "${background_jobs[@]}"
  for id in $(own_containers --all); do
    ((status == 0)) || engine logs --names --tail 20 "$id"
    engine rm --volumes --force --time 0 "$id" >/dev/null
  done
  for id in $(own volume ls); do engine volume rm "$id" >/dev/null; done
  for id in $(own network ls); do engine network rm "$id" >/dev/null; done
  clean_up
}

start_docker_api() {
  ip link set lo up
  export CONTAINERS_CONF=$scratch/containers.conf DOCKER_HOST=unix://$scratch/podman.sock
  cat >"$CONTAINERS_CONF" <<END
[containers]
default_ulimits = ["nofile=4096:4096", "nproc=1024:1024"]
[engine]
runtime = "runc"
[network]
network_backend = "netavark"
END
  # Its errors reach Compose through the API. Its own log would only repeat that there is no systemd.
  podman system service --time 0 "$DOCKER_HOST" 2>/dev/null &
  background_jobs+=($!)
  run_health_checks &
  background_jobs+=($!)
  trap stop_docker_api EXIT
  wait_until 20 test -S "$scratch/podman.sock"
}

# Prints the changes that a Compose file needs here: local images, modest limits, a log driver that Podman has, and
# Docker's usual time to stop, without which Podman kills a container at once.
override_for() {
  local services service image
  services=$(docker-compose --file "$1" --profile '*' config --services)
  echo "services:"
  for service in $services; do
    case $service in
      server | bots | node-*) image=snake ;;
      proxy) image=snake-haproxy ;;
      *) image=snake-$service ;;
    esac
    echo "  $service:
    image: localhost/$image
    build: !reset null
    pull_policy: never
    stop_grace_period: 10s
    ulimits: { nofile: 4096, nproc: 1024 }
    logging: { driver: json-file }"
    # Debian has no Grafana to stand in for its image, so it is never started.
    [[ $service != grafana ]] || echo "    profiles: !override [never]"
  done
}

# docker compose -f FILE ARGUMENT...: Compose cannot build with Podman, so it gets the images that were built beforehand.
# With --rm, Podman would report success whatever the command's status, so its container is removed afterwards instead.
# `docker cp` and `docker rm` go straight to Podman.
docker() {
  local argument arguments=() override status=0 id
  if [[ $1 == cp || $1 == rm ]]; then
    engine "$@"
    return
  fi
  [[ $1 == compose && $2 == -f ]] || fail "This check cannot run: docker $*"
  for argument in "${@:4}"; do
    [[ $argument == --build || $argument == --rm ]] || arguments+=("$argument")
  done
  override=$(mktemp "$scratch/override.XXXX")
  override_for "$3" >"$override"
  docker-compose --progress quiet --file "$3" --file "$override" "${arguments[@]}" </dev/null || status=$?
  [[ " $* " == *" --rm "* ]] || return "$status"
  for id in $(own_containers --all --filter label=com.docker.compose.oneoff=True --filter status=exited); do
    engine rm --volumes --ignore "$id" &>/dev/null
  done
  return "$status"
}

# Prints a hash of a service's settings. When it changes, `up` replaces the service's container.
settings_of() { docker-compose --file "$1" config "$2" | sha256sum; }
