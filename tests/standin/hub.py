"""A stand-in for the Hugging Face hub: small files from itself, large ones by a redirect to a second server."""

import hashlib
import re
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

_PORTAL = b"<html><body>Welcome! Sign in to use this network.</body></html>"


class Seen(NamedTuple):
    method: str
    path: str
    range: str | None
    token: str | None


class _Server(ThreadingHTTPServer):
    def handle_error(self, request, client_address):
        """A client that is interrupted hangs up, which is no error here."""


class StandInHub:
    """Serves `files`, by "OWNER/REPO/NAME" or "OWNER/REPO@REVISION/NAME". The other attributes make it misbehave."""

    def __init__(self):
        self.files = {}
        self.requests = []
        self.sent = 0
        self.until = None  # hang up at this offset of a large file
        self.stall = None  # wait at this offset of a large file, until `go` is set
        self.go = threading.Event()
        self.portal = False  # a sign-in page answers
        self.status = None
        self.garble = False
        self._revisions = {}
        self._servers = [_Server(("127.0.0.1", 0), self._handler()) for _ in range(2)]
        self.url, self._store = (f"http://127.0.0.1:{server.server_port}" for server in self._servers)

    def __enter__(self):
        for server in self._servers:
            threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *error):
        self.go.set()
        for server in self._servers:
            server.shutdown()
            server.server_close()

    def _handler(self):
        answer = self._answer

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                answer(self)

            do_HEAD = do_GET

            def log_message(self, *arguments):
                pass

            def reply(self, status, headers, body=b"", length=None):
                self.send_response(status)
                for name, value in {**headers, "Content-Length": length or len(body)}.items():
                    self.send_header(name, str(value))
                self.end_headers()
                if self.command == "GET":
                    self.wfile.write(body)

        return Handler

    def _answer(self, call):
        path, _, signature = call.path.partition("?")
        self.requests.append(Seen(call.command, call.path, call.headers["Range"], call.headers["Authorization"]))
        if self.portal:
            return call.reply(200, {"Content-Type": "text/html", "ETag": '"welcome"'}, _PORTAL)
        if self.status:
            return call.reply(self.status, {"X-Error-Message": f"Refused {call.headers['Authorization']}"})
        repository, revision, name = re.fullmatch(r"/(.+?)/resolve/([^/]+)/(.+)", path).groups()
        commit = revision if len(revision) == 40 else hashlib.sha1(revision.encode()).hexdigest()
        revision = self._revisions.setdefault(commit, revision)
        content = self.files.get(f"{repository}@{revision}/{name}", self.files.get(f"{repository}/{name}"))
        if content is None:
            return call.reply(404, {"X-Error-Code": "EntryNotFound"})
        headers = {"X-Repo-Commit": commit}
        if path.endswith(".json"):
            etag = hashlib.sha1(b"blob %d\0" % len(content) + content).hexdigest()
            return call.reply(200, headers | {"ETag": f'"{etag}"'}, content)
        if signature:
            return self._send(call, content)
        headers |= {"X-Linked-ETag": f'"{hashlib.sha256(content).hexdigest()}"', "X-Linked-Size": len(content)}
        return call.reply(302, headers | {"Location": f"{self._store}{path}?signature=private"})

    def _send(self, call, content):
        size, ranged = len(content), call.headers["Range"]
        start = int(ranged.removeprefix("bytes=").rstrip("-")) if ranged else 0
        headers = {"Content-Range": f"bytes {start}-{size - 1}/{size}"} if ranged else {}
        call.reply(206 if ranged else 200, headers, length=size - start)
        body = (content[::-1] if self.garble else content)[start : self.until]
        self.sent += len(body)
        first = len(body) if self.stall is None else max(0, self.stall - start)
        call.wfile.write(body[:first])
        if body[first:]:
            self.go.wait(60)
            call.wfile.write(body[first:])
