"""The believability benchmark: short scenes that are run on any model, and scored."""
