"""TO BE DELETED, once nothing needs it."""
