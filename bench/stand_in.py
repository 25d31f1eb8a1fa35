"""A model server that says what it is told to, in Ollama's API and in OpenAI's."""

import json
import re
import threading
import time
import zlib
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

SAME_MEANING = {"voiture": "car", "automobile": "car"}


class Call:
    """A reply, or a part of one, that calls a tool."""

    def __init__(self, name, /, **arguments):
        self.name, self.arguments = name, arguments


class Cut(str):
    """A text that ends on the token limit."""


class StandIn(ThreadingHTTPServer):
    daemon_threads = True

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.reply = "Hello."
        """A text, a `Call`, a list of these, or a function of the request's body that gives one."""
        self.has_tools = True
        self.faults = []
        """The next requests get these, as (status, bytes)."""
        self.models = [{"name": "qwen3:4b-instruct"}, {"name": "embeddinggemma:latest"}]
        self.lookup_faults = {}
        """What `/api/show` or `/api/tags` always gets instead of its answer, as (status, bytes)."""
        self.delay, self.dimensions, self.asked = 0, 64, []

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    @property
    def embedded(self):
        return [text for body in self.asked for text in body.get("input", ())]

    def script(self, *replies):
        """Give these replies in turn to the requests that carry tools. The last one repeats.

        Other requests get the reply that was set before.
        """
        waiting, otherwise = list(replies), self.reply

        def reply(body):
            if not body.get("tools"):
                return _resolve(otherwise, body)
            return _resolve(waiting.pop(0) if len(waiting) > 1 else waiting[0], body)

        self.reply = reply

    def refusal(self, path, body):
        """Return the status and the bytes with which a request is refused, if it is."""
        if self.faults:
            return self.faults.pop(0)
        if body.get("tools") and not self.has_tools:
            error = f"registry.ollama.ai/library/{body['model']} does not support tools"
            if path.startswith("/v1"):
                error = {"message": error, "type": "api_error", "param": None, "code": None}
            return 400, json.dumps({"error": error}).encode()
        return None

    def embed(self, text):
        """A bag of words, less the prefix that the default model is given."""
        vector = [0] * self.dimensions
        for word in re.findall(r"\w+", re.sub(r"^.*?\| \w+: ", "", text.lower())):
            vector[zlib.crc32(SAME_MEANING.get(word, word).encode()) % self.dimensions] += 1
        return vector

    def show(self, name):
        """Describe a model as Ollama does, whichever way its name is spelled."""
        for model in self.models:
            if _full_name(model["name"]) == _full_name(name):
                remote = {key: value for key, value in model.items() if key.startswith("remote_")}
                return 200, json.dumps({"details": {}, **remote}).encode()
        return 404, json.dumps({"error": f"model '{name}' not found"}).encode()

    def answer(self, path, body):
        openai = path.startswith("/v1")
        if "input" in body:
            vectors = [*map(self.embed, body["input"])]
            rows = [{"index": n, "embedding": vector} for n, vector in enumerate(vectors)]
            return json.dumps({"data": rows} if openai else {"embeddings": vectors})
        reply = _resolve(self.reply, body)
        parts = reply if isinstance(reply, list) else [reply]
        calls = [part for part in parts if isinstance(part, Call)]
        pieces = _split("".join(part for part in parts if isinstance(part, str)))
        is_cut = any(isinstance(part, Cut) for part in parts)
        if openai:
            return _as_openai(pieces, calls, is_cut, len(self.asked))
        return _as_ollama(pieces, calls, is_cut)


def _resolve(reply, body):
    return reply(body) if callable(reply) else reply


def _split(text):
    return [text[n : n + 5] for n in range(0, len(text), 5)]


def _as_openai(pieces, calls, is_cut, request_number):
    deltas = [{"content": piece} for piece in pieces]
    for index, call in enumerate(calls):
        opening = {"id": f"call_{request_number}_{index}", "type": "function"}
        fragments = [opening | {"function": {"name": call.name, "arguments": ""}}]
        for piece in _split(json.dumps(call.arguments, ensure_ascii=False)):
            fragments.append({"function": {"arguments": piece}})
        deltas += [{"tool_calls": [{"index": index, **fragment}]} for fragment in fragments]
    reason = "tool_calls" if calls else "stop"
    parts = [{"choices": [{"delta": delta}]} for delta in deltas]
    parts.append({"choices": [{"delta": {}, "finish_reason": "length" if is_cut else reason}]})
    parts.append({"choices": [], "usage": {"total_tokens": 30}})
    lines = [*(json.dumps(part, ensure_ascii=False) for part in parts), "[DONE]"]
    return "".join(f"data: {line}\n\n" for line in lines)


def _as_ollama(pieces, calls, is_cut):
    messages = [{"content": piece} for piece in pieces]
    for call in calls:
        function = {"name": call.name, "arguments": call.arguments}
        messages.append({"content": "", "tool_calls": [{"function": function}]})
    parts = [{"message": message, "done": False} for message in messages]
    reason = "length" if is_cut else "stop"
    parts.append(
        {"message": {"content": ""}, "done": True, "done_reason": reason, "eval_count": 30}
    )
    return "".join(json.dumps(part, ensure_ascii=False) + "\n" for part in parts)


def _full_name(name):
    path = name.strip().lower().split("://")[-1].split("/")
    host, namespace, model = ["registry.ollama.ai", "library"][: 3 - len(path)] + path
    return host, namespace, model if ":" in model else f"{model}:latest"


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        if self.path.endswith("/json?poll=1") and self.path not in self.server.lookup_faults:
            messages = "".join(json.dumps(body) + "\n" for body in self.server.asked)
            self._send(200, messages.encode(), "application/x-ndjson; charset=utf-8")  # As ntfy.
            return
        models = self.server.models
        listed = {"models": models, "data": [{"id": each["name"]} for each in models]}
        self._send(*self.server.lookup_faults.get(self.path, (200, json.dumps(listed).encode())))

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        if self.path == "/api/show":
            self._send(*self.server.lookup_faults.get(self.path, self.server.show(body["model"])))
            return
        self.server.asked.append(body)
        time.sleep(self.server.delay)
        refusal = self.server.refusal(self.path, body)
        if refusal:
            self._send(*refusal)
        else:
            self._send(200, self.server.answer(self.path, body).encode())

    def _send(self, status, data, type=None):
        with suppress(ConnectionError):
            self.send_response(status)
            if type:
                self.send_header("Content-Type", type)
            self.end_headers()
            self.wfile.write(data)

    def log_message(self, *_):
        pass
