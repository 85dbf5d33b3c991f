import pytest

from tests.simulation.trial import try_seed

# In 11, a resident first meets someone in a conversation whose opening they missed. In 73, a mechanism gives a memory.
SEEDS = (1, 2, 11, 73)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_troubled_run_ends_as_its_clean_run_does_and_keeps_the_rules(seed, tmp_path):
    try_seed(seed, tmp_path)
