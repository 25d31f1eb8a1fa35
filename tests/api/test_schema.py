"""Seeded requests, made by schemathesis from the OpenAPI document, meet no server error."""

import socket
import subprocess
import sys
from pathlib import Path


def test_no_generated_request_gives_a_500(tenu, notes, serve, tmp_path, monkeypatch):
    resolve = socket.getaddrinfo

    def only_this_server(host, port, *args, **options):
        if (host, port) != ("127.0.0.1", api.base_url.port):
            raise socket.gaierror("a generated address is never looked up")
        return resolve(host, port, *args, **options)

    notes["Projects/Site.md"] = "- [ ] a 📅 2026-10-09 <!-- t-0 -->\n- [ ] b 🔁 every day\n"
    tenu("capture", "Call Léa. Dentist is far.")
    tenu("triage")
    tenu("plan")
    api = serve()
    monkeypatch.setattr(socket, "getaddrinfo", only_this_server)
    # A method that a path does not have is refused by the router, whichever it is. One will do.
    (tmp_path / "schemathesis.toml").write_text('[phases.coverage]\nunexpected-methods = ["PUT"]\n')
    command = [
        *(
            Path(sys.executable).with_name("schemathesis"),
            "run",
            f"{api.base_url}/api/openapi.json",
        ),
        # A long chat message takes seconds, and much longer while other tests fill every core.
        *("--request-timeout", "60"),
        *("--header", "Authorization: Bearer owner-token", "--checks", "not_a_server_error"),
        *("--exclude-path", "/api/events", "--phases", "coverage,fuzzing"),
        *("--exclude-path", "/api/voice/download"),
        *("--seed", "1", "--max-examples", "8", "--no-shrink", "--no-color"),
    ]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stdout[-8000:]
