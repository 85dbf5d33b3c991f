"""The mechanisms that come with Townsfolk."""
