"""What is kept on disk from one command to the next."""

from townsfolk.models.stock import stocked_odds


def test_a_verdict_is_computed_once_and_its_words_are_not_kept(tmp_path, monkeypatch):
    monkeypatch.setenv("TOWNSFOLK_CACHE", str(tmp_path / "cache"))
    assert stocked_odds(["a quokka", "b"], lambda: {"open": 1000}) == {"open": 1000}
    assert stocked_odds(["a quokka", "b"], lambda: {"open": 0}) == {"open": 1000}
    assert stocked_odds(["a", "quokka b"], lambda: {"open": 0}) == {"open": 0}
    assert b"quokka" not in (tmp_path / "cache" / "verdicts.db").read_bytes()


def test_a_damaged_or_unusable_cache_only_costs_time(tmp_path, monkeypatch):
    (tmp_path / "verdicts.db").write_text("This is no database. " * 20)
    for cache in (tmp_path, tmp_path / "verdicts.db"):
        monkeypatch.setenv("TOWNSFOLK_CACHE", str(cache))
        assert stocked_odds(["a", "b"], lambda: {"open": 1000}) == {"open": 1000}
