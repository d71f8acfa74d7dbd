"""A throwaway PostgreSQL server on loopback, from the system's programs."""

import os
import shutil
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import psycopg


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def find_programs():
    found = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    return Path(found).resolve().parent if found else None


class Postgres:
    PASSWORD = "hunter2-postgres"

    def __init__(self, programs):
        self._programs = programs
        self._folder = Path(tempfile.mkdtemp(prefix="thirtyone-postgres-"))
        self.port = free_port()
        # PostgreSQL refuses to run as root.
        self._user = "postgres" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
        if self._user:
            shutil.chown(self._folder, self._user)
        self._run("initdb", "-D", "data", "-U", "bot", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync")
        (self._folder / "data/pg_hba.conf").write_text(
            "host all bot 127.0.0.1/32 trust\nhost all all 127.0.0.1/32 scram-sha-256\n"
        )

    def start(self, settings="-c fsync=off"):
        options = f"-p {self.port} -c listen_addresses=127.0.0.1 -c unix_socket_directories='' {settings}"
        self._run("pg_ctl", "-D", "data", "-l", "log", "-o", options, "-w", "start")

    def stop(self):
        self._run("pg_ctl", "-D", "data", "-m", "fast", "-w", "stop")

    def remove(self):
        self.stop()
        shutil.rmtree(self._folder)

    def url(self, name="games"):
        return f"postgresql://bot:{self.PASSWORD}@127.0.0.1:{self.port}/{name}"

    def empty_database(self):
        """The URL of the tests' one database, wiped."""
        return self.copy_of_template("template0")

    def copy_of_template(self, template="template1"):
        self.sql("DROP DATABASE IF EXISTS games WITH (FORCE)")
        self.sql(f"CREATE DATABASE games TEMPLATE {template}")
        return self.url()

    @contextmanager
    def behind_pgbouncer(self, program):
        """The URL of a pooler in transaction mode, with so few connections that clients must share them."""
        port = free_port()
        (self._folder / "users").write_text(f'"bot" "{self.PASSWORD}"\n')
        (self._folder / "pool.ini").write_text(
            f"[databases]\ngames = host=127.0.0.1 port={self.port}\n[pgbouncer]\nlisten_addr = 127.0.0.1\n"
            f"listen_port = {port}\nunix_socket_dir =\nauth_type = scram-sha-256\nauth_file = users\n"
            "pool_mode = transaction\ndefault_pool_size = 3\nserver_round_robin = 1\n"
        )
        with subprocess.Popen([program, "--quiet", "pool.ini"], cwd=self._folder, user=self._user) as pooler:
            try:
                while pooler.poll() is None and not is_listening(port):
                    time.sleep(0.02)
                yield self.empty_database().replace(f":{self.port}/", f":{port}/")
            finally:
                pooler.kill()

    def sql(self, statement):
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(statement)

    def _run(self, program, *arguments):
        command = [self._programs / program, *arguments]
        subprocess.run(command, cwd=self._folder, user=self._user, check=True, stdout=subprocess.DEVNULL)
