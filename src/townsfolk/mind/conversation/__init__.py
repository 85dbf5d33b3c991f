"""Conversation: whom to stop for, what to raise, and how to respond."""
