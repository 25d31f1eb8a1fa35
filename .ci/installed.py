"""Install Tenu from a wheel and from a git URL, with no Node at hand, and try the demo and `bl`."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx

ROOT = Path(__file__).resolve().parents[1]


def try_installed(source: str) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        (tools := Path(scratch, "tools")).mkdir()
        for name in ("uv", "git", "sh", "env", "basename", "sed", "uname"):
            (tools / name).symlink_to(shutil.which(name))
        env = os.environ | {"PATH": f"{scratch}/app/bin:{tools}", "VIRTUAL_ENV": f"{scratch}/app"}

        def run(*command: object) -> str:
            return subprocess.check_output(command, env=env, cwd=scratch, text=True)

        run("uv", "venv", "--quiet", "--python", Path(sys.executable).resolve(), "app")
        if source == "wheel":
            run("uv", "build", "--quiet", "--out-dir", "dist", ROOT)
        package = next(Path(scratch).glob("dist/*.whl"), f"git+{ROOT.as_uri()}")
        run("uv", "pip", "install", "--quiet", "--constraints", ROOT / "constraints.txt", package)

        env |= dict.fromkeys(("HOME", "TMPDIR", "XDG_CONFIG_HOME", "BACKLOG_DIR"), scratch)
        run("bl", "add", "--session", "ci", "--title", "Installed")
        assert "Installed" in run("bl", "list")
        with (
            subprocess.Popen(
                ["tenu", "demo"], env=env, cwd=scratch, stdout=subprocess.PIPE
            ) as demo,
            httpx.Client(trust_env=False, follow_redirects=True, timeout=60) as browser,
        ):
            try:
                link = next(filter(None, (re.search(rb"http://\S+", line) for line in demo.stdout)))
                page = browser.get(link[0].decode())
                script = re.search(r'src="(/assets/[^"]+)"', page.text)[1]
                assert "javascript" in browser.get(page.url.join(script)).headers["content-type"]
                assert browser.get(page.url.join("/api/today")).json()["plan"]["blocks"]
                week = browser.get(page.url.join("/api/week")).json()
                assert any(deadline["finish"] for deadline in week["deadlines"])
                assert sum(bool(day["load_min"]) for day in week["days"]) > 1
            finally:
                demo.kill()
    print(f"Installed from {source}, the demo serves the app and plans a week, and bl runs.")


if __name__ == "__main__":
    with ThreadPoolExecutor() as pool:
        list(pool.map(try_installed, ("wheel", "git")))
