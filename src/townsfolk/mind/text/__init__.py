"""The syntax of text: sentences, names, pronouns, clock times, and the town's language."""
