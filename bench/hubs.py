"""Real hubs, workers and PostgreSQL servers, for benchmarks and for tests."""

import json
import os
import shutil
import socket
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

import httpx


def find_postgres() -> Path | None:
    found = [shutil.which("initdb"), *Path("/usr/lib/postgresql").glob("*/bin/initdb")]
    return next((Path(each).resolve().parent for each in found if each), None)


@contextmanager
def run_postgres() -> Iterator[str]:
    """PostgreSQL refuses to run as root, so root runs it as `postgres`."""
    programs, user = find_postgres(), "postgres" if os.geteuid() == 0 else None
    with tempfile.TemporaryDirectory() as folder, socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        port = free.getsockname()[1]
        free.close()
        if user:
            shutil.chown(folder, user)

        def run(program: str, *arguments: str) -> None:
            command = [f"{programs}/{program}", "-D", f"{folder}/data", *arguments]
            subprocess.run(command, user=user, cwd=folder, check=True, stdout=subprocess.DEVNULL)

        run("initdb", "--no-sync", "--auth=trust", "--username=tenu", "--encoding=UTF8")
        run("pg_ctl", "start", "-l", "log", "-o", f"-h 127.0.0.1 -p {port} -k {folder}")
        try:
            yield f"postgresql://tenu@127.0.0.1:{port}/postgres"
        finally:
            run("pg_ctl", "stop", "-m", "immediate")


class Hubs(ExitStack):
    """The processes of one hub. All that they log is in `log`."""

    def __init__(self, folder: Path) -> None:
        super().__init__()
        folder.mkdir()
        self.folder, self.log, self.url = folder, folder / "log", ""
        self.settings: dict[str, object] = {"hub_database": folder}

    def start(self, *arguments: str) -> tuple[subprocess.Popen[bytes], dict[str, str]]:
        """Give the process once it is ready, and what it said."""
        env = os.environ | {f"TENU_{k.upper()}": str(v) for k, v in self.settings.items()}
        command = [sys.executable, "-m", "tenu", "hub", *arguments, "--json"]
        with self.log.open("ab") as log:
            process = subprocess.Popen(command, env=env, stdout=subprocess.PIPE, stderr=log)
        self.enter_context(process)
        self.callback(process.kill)
        for line in process.stdout or ():
            return process, json.loads(line)
        raise RuntimeError(self.log.read_text("utf-8"))

    def serve(self, *flags: str) -> subprocess.Popen[bytes]:
        """When it is started again, it has the same address."""
        process, said = self.start("serve", "--port", self.url.rpartition(":")[2] or "0", *flags)
        self.url = said["url"]
        return process

    def admit(self, user: str) -> str:
        """Give the token of a user who has both skills."""
        self.start("grant", "all", "assistant", "research-brief")
        return self.start("user", user, "--group", "all")[1]["token"]

    def client(self, token: str) -> httpx.Client:
        headers = {"Authorization": f"Bearer {token}"}
        base = f"{self.url}/api"
        return self.enter_context(
            httpx.Client(base_url=base, headers=headers, trust_env=False, timeout=60)
        )


def order(request: str, skill: str = "assistant", items: object = ()) -> dict[str, str]:
    given = {"schemaVersion": 1, "prompt": request, "items": items}
    return {"skillName": skill, "inputJson": json.dumps(given)}
