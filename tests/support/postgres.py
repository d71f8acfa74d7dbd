"""A throwaway PostgreSQL server on loopback, from the system's programs."""

import os
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def find_programs():
    found = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    return Path(found).resolve().parent if found else None


class Postgres:
    PASSWORD = "hunter2-postgres"

    def __init__(self, programs):
        self._programs = programs
        self._folder = Path(tempfile.mkdtemp(prefix="thirtyone-postgres-"))
        self._port = free_port()
        # PostgreSQL refuses to run as root.
        self._user = "postgres" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
        if self._user:
            shutil.chown(self._folder, self._user)
        self._run("initdb", "-D", "data", "-U", "bot", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync")

    def start(self, settings="-c fsync=off"):
        options = f"-p {self._port} -c listen_addresses=127.0.0.1 -c unix_socket_directories='' {settings}"
        self._run("pg_ctl", "-D", "data", "-l", "log", "-o", options, "-w", "start")

    def stop(self):
        self._run("pg_ctl", "-D", "data", "-m", "fast", "-w", "stop")

    def remove(self):
        self.stop()
        shutil.rmtree(self._folder)

    def empty_database(self):
        """The URL of the server's one database, wiped."""
        url = f"postgresql://bot:{self.PASSWORD}@127.0.0.1:{self._port}/postgres"
        self._run(
            "psql", url, "-c", "SET client_min_messages = error; DROP SCHEMA public CASCADE; CREATE SCHEMA public"
        )
        return url

    def _run(self, program, *arguments):
        command = [self._programs / program, *arguments]
        subprocess.run(command, cwd=self._folder, user=self._user, check=True, stdout=subprocess.DEVNULL)
