"""A run as a static site: the viewer's own page, with files in place of its routes."""

from townsfolk.web.publishing.site import publish

__all__ = ["publish"]
