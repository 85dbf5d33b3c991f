"""The ranking page's server. It keeps its token and its port, so that the raters' link outlives a restart."""

from contextlib import suppress
from pathlib import Path
from typing import Self

from fastapi import FastAPI
from fastapi.staticfiles import StaticFiles

from townsfolk.study.ranking import Contest
from townsfolk.web.guard import Guard
from townsfolk.web.ranking.routes import router
from townsfolk.web.server import Server, explain_errors

_WHAT = "ranking page"


class RankingPage:
    """It serves while it is entered."""

    def __init__(self, contest: Contest, address: str = "127.0.0.1", port: int = 0) -> None:
        contest.ledger.prepare()
        token = contest.ledger.meta("token") or ""
        last_port = contest.ledger.meta("port")
        self._server = Server(_WHAT, address, port) if port else _listen_again(address, last_port)
        contest.ledger.set_meta("port", str(self._server.port))
        self.url, self.is_private = self._server.link(token), self._server.is_private
        self.writers_url = self.url.replace("#", "#write&")
        self._app = Guard(_app(contest), token, any_host=not self.is_private)

    def __enter__(self) -> Self:
        self._server.serve(self._app)
        return self

    def __exit__(self, *error: object) -> None:
        self._server.close()


def _listen_again(address: str, last_port: str | None) -> Server:
    with suppress(ValueError, OverflowError):
        return Server(_WHAT, address, int(last_port or 0))
    return Server(_WHAT, address, 0)


def _app(contest: Contest) -> FastAPI:
    app, here = FastAPI(openapi_url=None), Path(__file__).parent
    app.state.contest = contest
    app.include_router(router)
    # The page borrows the viewer's styles, portraits and DOM helpers.
    app.mount("/page", StaticFiles(directory=here.parent / "page"))
    app.mount("/", StaticFiles(directory=here / "page", html=True))
    explain_errors(app)
    return app
