"""A model server that says what it is told to, in Ollama's API and in OpenAI's."""

import json
import re
import threading
import time
import zlib
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

SAME_MEANING = {"voiture": "car", "automobile": "car"}


class StandIn(ThreadingHTTPServer):
    daemon_threads = True

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.reply = "Hello."
        """A text, or a function of the request's body that gives one."""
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
        text = self.reply(body) if callable(self.reply) else self.reply
        pieces = [text[n : n + 5] for n in range(0, len(text), 5)]
        if openai:
            parts = [{"choices": [{"delta": {"content": piece}}]} for piece in pieces]
            parts.append({"choices": [], "usage": {"total_tokens": 30}})
            lines = [*(json.dumps(part, ensure_ascii=False) for part in parts), "[DONE]"]
            return "".join(f"data: {line}\n\n" for line in lines)
        parts = [{"message": {"content": piece}, "done": False} for piece in pieces]
        parts.append({"message": {"content": ""}, "done": True, "eval_count": 30})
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
        if self.server.faults:
            self._send(*self.server.faults.pop(0))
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
