#!/usr/bin/env bash
# A PostgreSQL of the tests' own, in a folder. It listens only on a socket there.
#   postgres.sh start FOLDER   prints its address, in which NAME stands for any database
#   postgres.sh crash FOLDER   stops it without a checkpoint
#   postgres.sh found          succeeds if the programs are installed
set -euo pipefail

programs=$(dirname "$(command -v initdb || printf '%s\n' /usr/lib/postgresql/*/bin/initdb | sort -V | tail -1)")
folder=${2:-/}
cd "$folder"

# PostgreSQL refuses to run as root.
run() {
  if [ "$(id -u)" = 0 ]; then
    chown nobody "$folder"
    runuser -u nobody -- "$programs/$1" "${@:2}"
  else
    "$programs/$1" "${@:2}"
  fi >/dev/null
}

case "$1" in
  found) [ -x "$programs/initdb" ] ;;
  start)
    [ -d data ] || run initdb --pgdata data --username stihia --auth trust --encoding UTF8 --locale C --no-sync
    run pg_ctl start --wait --pgdata data --log log \
      --options "-c listen_addresses= -c unix_socket_directories='$folder' -c max_connections=200"
    echo "postgres://stihia@localhost/NAME?host=$folder"
    ;;
  crash) run pg_ctl stop --wait --pgdata data --mode immediate ;;
  *) exit 2 ;;
esac
