# shellcheck shell=bash
# Sourced by every script: strict mode, the project's root, and the steps that several of them take.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

say() { printf '==> %s\n' "$*" >&2; }

fail() {
  printf '%s\n' "$*" >&2
  exit 1
}

# Prints the comment at the top of the running script and exits with the given status.
usage() {
  sed -n '2,/^[^#]/s/^# \{0,1\}//p' "$root/scripts/${0##*/}" >&$(($1 == 0 ? 1 : 2))
  exit "$1"
}

as_root() {
  if ((EUID == 0)); then
    "$@"
  else
    command -v sudo >/dev/null || fail "This step needs root, and there is no sudo here. Run the script as root."
    command sudo "$@"
  fi
}

# provide TOOL VERSION: puts a tool that Debian 12 lacks on PATH. If it is not there already, it comes from conda-forge.
provide() {
  local tool=$1 prefix=$root/build/$1-$2
  if command -v "$tool" >/dev/null; then return; fi
  if [[ ! -x $prefix/bin/$tool ]]; then
    command -v micromamba >/dev/null || fail "This part needs $tool on PATH, or micromamba to install it with."
    say "Installing $tool into ${prefix#"$root/"}"
    micromamba create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "$tool=$2"
  fi
  PATH=$PATH:$prefix/bin
}

install_node_modules() {
  "$root/scripts/install" node
  if [[ ! $root/node_modules/.package-lock.json -nt $root/package-lock.json ]]; then
    say "Installing the npm packages for the tests and tools"
    (cd "$root" && npm ci --no-audit --no-fund)
  fi
}
