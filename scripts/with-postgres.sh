#!/usr/bin/env bash
# Runs a command with TEST_DATABASE_URL set to a throwaway PostgreSQL server on this machine.
set -euo pipefail

find_programs() {
  local initdb
  initdb=$(command -v initdb || find /usr/lib/postgresql -name initdb 2>/dev/null | sort -V | tail -n 1)
  [ -n "$initdb" ] && dirname "$initdb"
}

if ! bin=$(find_programs); then
  if [ "$(id -u)" != 0 ] || ! command -v apt-get >/dev/null; then
    echo "PostgreSQL is not installed. Install it, and put its initdb on the PATH." >&2
    exit 1
  fi
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq postgresql
  bin=$(find_programs)
fi

folder=$(mktemp -d)
as_owner=(env)
# PostgreSQL refuses to run as root.
if [ "$(id -u)" = 0 ]; then
  chown nobody "$folder"
  as_owner=(runuser -u nobody --)
fi
postgres_do() { (cd "$folder" && "${as_owner[@]}" "$bin/$1" -D "$folder/data" "${@:2}" >/dev/null); }
trap 'postgres_do pg_ctl stop -m immediate || true; rm -rf "$folder"' EXIT

port=$(node -e "const s = net.createServer().listen(0, '127.0.0.1', () => {
  process.stdout.write(String(s.address().port)); s.close() })")
postgres_do initdb --auth trust --username postgres --encoding UTF8 --no-locale --no-sync
postgres_do pg_ctl start --log "$folder/log" \
  -o "-p $port -k $folder -c listen_addresses=127.0.0.1 -c max_connections=200"

TEST_DATABASE_URL="postgres://postgres@127.0.0.1:$port/postgres" "$@"
