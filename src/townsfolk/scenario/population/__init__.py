"""From a census, a panel or a file of personas to residents, with no language model."""
