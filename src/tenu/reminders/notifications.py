"""Show a notification on this machine's desktop, or publish one to the person's ntfy server."""

import html
import json
import os
import shutil
import subprocess
import sys
import threading
from collections.abc import Callable, Mapping, Sequence

from tenu.core.errors import TenuError

SECONDS = 10
_APPLESCRIPT = (
    "on run words",
    "display notification (item 2 of words) with title (item 1 of words)",
    "end run",
)


def has_desktop() -> bool:
    """Tell whether this machine can show a notification."""
    if sys.platform == "darwin":
        return True
    return bool(shutil.which("notify-send") and os.environ.get("DBUS_SESSION_BUS_ADDRESS"))


def show(
    title: str, body: str, buttons: Mapping[str, str] = {}, on_button: Callable[[str], object] = str
) -> None:
    """Show a notification on the desktop. `on_button` is given the name of the one pressed.

    The words are only ever arguments. macOS shows no button.
    """
    title, body = (text.replace("\0", " ") for text in (title, body))
    if sys.platform == "darwin":
        options = [word for line in _APPLESCRIPT for word in ("-e", line)]
        command = ["osascript", *options, "--", title, body]
    else:
        options = [f"--action={name}={label}" for name, label in buttons.items()]
        # It reads escapes in the body, and the desktop reads markup.
        escaped = html.escape(body, quote=False).replace("\\", "\\\\")
        command = ["notify-send", "--app-name=Tenu", *options, "--", title, escaped]
    process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)

    def listen() -> None:
        name = process.communicate()[0].strip()
        if name in buttons:
            on_button(name)

    try:
        # With buttons it stays until one is pressed, so only a quick failure can be seen.
        failed = process.wait(0.5 if buttons else SECONDS)
    except subprocess.TimeoutExpired:
        failed = 0
    if not failed:
        threading.Thread(target=listen, daemon=True).start()
        return
    cause = process.communicate()[1].strip() or str(failed)
    if not buttons:
        raise TenuError("home.system", cause=cause)
    show(title, body)  # libnotify has had buttons only since 0.7.10.


def publish(
    url: str,
    token: str | None,
    title: str,
    body: str,
    link: str | None,
    button: str | None,
    tags: Sequence[str] = (),
) -> None:
    """Publish a notification to an ntfy topic.

    `url` ends in the topic. As JSON, the words never pass through a header.
    """
    from tenu.core.http import call

    server, _, topic = url.rpartition("/")
    message: dict[str, object] = {"topic": topic, "title": title, "message": body or title}
    if link:
        message["click"] = link
        message["actions"] = [{"action": "view", "label": button, "url": link}] if button else []
    if tags:
        message["tags"] = tags
    call("POST", server, json=message, headers=_headers(token), timeout=SECONDS)


def read_tags(url: str, token: str | None) -> set[str] | None:
    """Give the tags of the messages that a topic still holds, or `None` if it cannot be read."""
    from tenu.core.http import call

    try:
        answer = call("GET", f"{url}/json?poll=1", headers=_headers(token), timeout=SECONDS)
        if "ndjson" not in answer.headers.get("content-type", ""):
            return None
        messages = [json.loads(line) for line in answer.content.splitlines()]
    except (TenuError, ValueError):
        return None
    return {tag for message in messages for tag in message.get("tags", ())}


def _headers(token: str | None) -> dict[str, str]:
    return {"Authorization": f"Bearer {token}"} if token else {}
