"""Models behind HTTP: hosted providers, and servers of one's own."""
