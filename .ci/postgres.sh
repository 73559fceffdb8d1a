# shellcheck shell=bash
# Source this to get a throwaway PostgreSQL with pgvector on loopback, for as long as the shell
# lives. It needs micromamba, and it sets the shell's EXIT trap.

sayso_postgres_folder=$(mktemp -d)

# PostgreSQL refuses to run as root.
sayso_postgres() {
    local program="$sayso_postgres_folder/env/bin/$1"
    shift
    if [ "$(id -u)" -eq 0 ]; then
        (cd / && runuser -u nobody -- "$program" "$@")
    else
        "$program" "$@"
    fi
}

sayso_postgres_stop() {
    local data="$sayso_postgres_folder/server/data"
    if [ -f "$data/postmaster.pid" ]; then
        sayso_postgres pg_ctl stop --silent --pgdata "$data" --mode immediate
    fi
    rm -rf "$sayso_postgres_folder"
}

sayso_postgres_start() {
    local server="$sayso_postgres_folder/server" port password
    micromamba create --yes --quiet --prefix "$sayso_postgres_folder/env" \
        --channel conda-forge "postgresql=18" "pgvector>=0.8" || return
    port=$(python3 -c 'import socket
s = socket.create_server(("127.0.0.1", 0))
print(s.getsockname()[1])') || return
    password=$(python3 -c 'import secrets; print(secrets.token_hex(16))') || return

    chmod 755 "$sayso_postgres_folder"
    mkdir -m 700 "$server"
    echo "$password" >"$server/password"
    if [ "$(id -u)" -eq 0 ]; then chown -R nobody "$server"; fi
    sayso_postgres initdb --pgdata "$server/data" --username postgres --pwfile "$server/password" \
        --auth scram-sha-256 --encoding UTF8 --no-locale --no-sync >/dev/null || return
    sayso_postgres pg_ctl start --silent --wait --pgdata "$server/data" --log "$server/log" \
        --options "-p $port -c listen_addresses=127.0.0.1 -c unix_socket_directories=''" ||
        { cat "$server/log" >&2; return 1; }

    export SAYSO_TEST_POSTGRES="postgresql://postgres:$password@127.0.0.1:$port/postgres"
    # The tests that restart a server, or restore a backup, start one of their own from here.
    export SAYSO_TEST_POSTGRES_BIN="$sayso_postgres_folder/env/bin"
    export SAYSO_REQUIRE_POSTGRES=1
}

trap sayso_postgres_stop EXIT
sayso_postgres_start
