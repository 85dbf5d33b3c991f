"""The turns of phrase and lists of words by which the measures read a run. No mind uses them."""
