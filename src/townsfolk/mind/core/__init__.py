"""What every part of a mind works with: its state, a thought, percepts, intents and settings."""
