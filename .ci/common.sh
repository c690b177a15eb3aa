# shellcheck shell=bash
# What the scripts share. Sourcing it makes any failure fatal, and moves to the repository's root.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

# Where tools are kept that Debian does not install.
cache=${XDG_CACHE_HOME:-$HOME/.cache}/gridwave

step() { printf '\n== %s (%(%T)T)\n' "$1" -1; }

# beside COMMAND... starts work that runs beside the rest of a script. `await` then shows its output, and fails if it does.
beside() {
  beside_log=$(mktemp)
  # `timeout` passes the trap's signal on to all that the command starts.
  timeout 2h "$@" >"$beside_log" 2>&1 &
  beside_pid=$!
  trap 'kill $beside_pid 2>/dev/null || true; rm "$beside_log"' EXIT
}

await() {
  tail --lines +1 --follow --pid "$beside_pid" "$beside_log"
  wait "$beside_pid"
}

# manifest KEY prints a value of the workspace's Cargo.toml.
manifest() { sed -n "s/^$1 = \"\(.*\)\"$/\1/p" Cargo.toml; }

# apt_install PACKAGE...
apt_install() {
  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
  [ "$(id -u)" = 0 ] || apt=(sudo "${apt[@]}")
  "${apt[@]}" update >&2
  "${apt[@]}" install --no-install-recommends "$@" >/dev/null
}

# conda_install NAME [OPTION]... PACKAGE... installs from conda-forge into $cache/NAME.
conda_install() {
  local verb=create
  [ ! -d "$cache/$1/conda-meta" ] || verb=install
  micromamba $verb --yes --quiet --prefix "$cache/$1" --override-channels --channel conda-forge "${@:2}" >&2
}

# up_to_date SCRIPT FILE... runs a script that writes committed files, and fails if it changes them.
up_to_date() {
  local committed
  committed=$(cksum "${@:2}")
  "$1"
  if [ "$(cksum "${@:2}")" != "$committed" ]; then
    echo "Commit what $1 has now written. Some of these were out of date: ${*:2}" >&2
    exit 1
  fi
}
