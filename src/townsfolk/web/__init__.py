"""The viewer: a page, and the HTTP interface that it reads. Neither is part of the Python interface."""
