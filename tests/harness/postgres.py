"""A PostgreSQL server of the tests' own, on loopback."""

import itertools
import os
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

PASSWORD = "hunter2-very-secret"
_FOUND = [*sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), reverse=True), shutil.which("initdb")]
PROGRAMS = next((Path(initdb).resolve().parent for initdb in _FOUND if initdb), None)
_OWNER = "postgres" if os.name == "posix" and os.geteuid() == 0 else None
"""The server will not run as root."""


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class Cluster:
    def __init__(self, folder, is_durable):
        self.folder, self.port, self._numbers = folder, free_port(), itertools.count(1)
        self._options = f"-p {self.port} -h 127.0.0.1 -k '' -c fsync={is_durable}"

    def run(self, program, *arguments):
        command = [PROGRAMS / program, *map(str, arguments)]
        return subprocess.run(command, check=True, capture_output=True, text=True, user=_OWNER, cwd=self.folder).stdout

    def start(self):
        self.run("pg_ctl", "start", "-w", "-D", "data", "-l", "log", "-o", self._options)

    def stop(self, mode="fast"):
        """In the mode `immediate`, as a crash would."""
        self.run("pg_ctl", "stop", "-w", "-D", "data", "-m", mode)

    @property
    def pid(self):
        return int((self.folder / "data" / "postmaster.pid").read_text().split()[0])

    def address(self, name):
        return f"postgresql://turntable:{PASSWORD}@127.0.0.1:{self.port}/{name}"

    def ask(self, query, address=None):
        return self.run("psql", "-XAtq", "-c", query, address or self.address("postgres")).splitlines()

    def new_database(self):
        self.ask(f"CREATE DATABASE games{(number := next(self._numbers))}")
        return self.address(f"games{number}")

    def cut(self, address, which="TRUE"):
        """Ends the bots' sessions."""
        sessions = "pg_stat_activity WHERE application_name = 'turntable' AND datname = current_database()"
        return len(self.ask(f"SELECT pg_terminate_backend(pid, 5000) FROM {sessions} AND {which}", address))


@contextmanager
def running_cluster(is_durable=False):
    with tempfile.TemporaryDirectory(prefix="turntable-") as folder:
        cluster = Cluster(Path(folder), is_durable)
        (cluster.folder / "password").write_text(PASSWORD)
        if _OWNER:
            shutil.chown(folder, _OWNER)
        login = ("-U", "turntable", "--pwfile", "password", "-A", "scram-sha-256")
        cluster.run("initdb", "--no-sync", "-D", "data", "-E", "UTF8", "--no-locale", *login)
        cluster.start()
        try:
            yield cluster
        finally:
            if (cluster.folder / "data" / "postmaster.pid").exists():
                cluster.stop("immediate")
