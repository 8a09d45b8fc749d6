"""A throwaway PostgreSQL on loopback. `python -m tests.support.postgres COMMAND` runs a command beside one."""

import os
import secrets
import shutil
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from benchmarks.harness import free_port

postgres_only = pytest.mark.skipif(not os.environ.get("TEST_POSTGRES_URL"), reason="TEST_POSTGRES_URL is not set")


class Cluster:
    def __enter__(self):
        # Debian keeps the server's programs off the PATH.
        self._path = os.pathsep.join([*map(str, Path("/usr/lib/postgresql").glob("*/bin")), os.environ["PATH"]])
        self._user = "postgres" if os.geteuid() == 0 else None  # It refuses to run as root.
        self._folder = Path(tempfile.mkdtemp(prefix="codeer-postgres-"))
        password, port = secrets.token_hex(8), free_port()
        (self._folder / "password").write_text(password)
        if self._user:
            shutil.chown(self._folder, self._user)
            shutil.chown(self._folder / "password", self._user)
        self._run("initdb", "-U", "postgres", "-A", "password", "--pwfile=password", "-E", "UTF8", "--no-sync")
        self._run("pg_ctl", "start", "-l", "log", "-o", f"-h 127.0.0.1 -p {port} -k '' -N 200 -F")
        self.url = f"postgresql://postgres:{password}@127.0.0.1:{port}/postgres"
        return self

    def __exit__(self, *exception):
        self._run("pg_ctl", "stop", "-m", "immediate")
        shutil.rmtree(self._folder)

    def crash_and_restart(self):
        self._run("pg_ctl", "restart", "-m", "immediate", "-l", "log")

    def _run(self, program, *arguments):
        command = [shutil.which(program, path=self._path) or program, "-D", self._folder / "data", *arguments]
        subprocess.run(command, cwd=self._folder, user=self._user, check=True, stdout=subprocess.DEVNULL)


if __name__ == "__main__":
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(143))  # So that the server is stopped then too.
    with Cluster() as cluster:
        sys.exit(subprocess.call(sys.argv[1:], env=os.environ | {"TEST_POSTGRES_URL": cluster.url}))
