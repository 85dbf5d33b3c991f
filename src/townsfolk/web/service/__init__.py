"""Characters for other engines, over HTTP and WebSocket."""

from townsfolk.web.service.server import Service, Serving

__all__ = ["Service", "Serving"]
