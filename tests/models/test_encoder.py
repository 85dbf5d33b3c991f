from collections import OrderedDict

from townsfolk.models import SentenceEncoder, encoder

THINGS = ("bread", "coffee", "rain", "music", "news", "fish", "paint", "snow", "money", "tea", "wood")


def test_a_vector_is_the_same_to_the_bit_whatever_was_encoded_with_it(monkeypatch):
    texts = [text for thing in THINGS for text in (thing, f"Ann told Bo about the {thing} at the mill on Monday.")]
    monkeypatch.setattr(encoder, "_known", OrderedDict())
    alone = [SentenceEncoder().encode(text).tobytes() for text in texts]
    encoder._known.clear()
    together = SentenceEncoder()
    for text in texts:
        together.expect(text)
    together.encode(texts[-1])
    assert len(encoder._known) == 8
    assert not together.work_ahead()
    assert len(encoder._known) == 16
    assert [together.encode(text).tobytes() for text in texts] == alone
