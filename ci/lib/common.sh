# shellcheck shell=bash
# Sourced by the scripts in ci/. They all work from the top of the repository.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
PATH="$PWD/node_modules/.bin:$PATH"
CMAKE_BUILD_PARALLEL_LEVEL=$(getconf _NPROCESSORS_ONLN)
export CMAKE_BUILD_PARALLEL_LEVEL

say() { printf '== %s\n' "$*" >&2; }

fail() {
  printf 'error: %s\n' "$*" >&2
  exit 1
}

have() { command -v "$1" >/dev/null; }

# quietly COMMAND...: shows the command's output only if it fails.
quietly() {
  local output
  output=$("$@" 2>&1) && return
  printf '%s\n' "$output" >&2
  return 1
}

# Installs the npm packages unless those of this very lock file are there.
install_npm_packages() {
  cmp -s package-lock.json node_modules/.damier-lock.json && return
  say "Installing the npm packages"
  quietly npm ci --include=dev --ignore-scripts --no-audit --no-fund ||
    fail "npm could not install the packages of package-lock.json"
  cp package-lock.json node_modules/.damier-lock.json
}
