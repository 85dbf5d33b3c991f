import pytest

from townsfolk.files.text import decode_text

WESTERN = bytes(range(128, 256)).decode("cp1252", "ignore")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("form", ["Who is Zo{}?", "name;about\n{0}sa;{0}sa bakes\n"])
def test_a_short_file_with_one_accent_is_read_rightly(encoding, form):
    texts = [form.format(letter) for letter in WESTERN]
    assert [decode_text(text.encode(encoding)) for text in texts] == texts


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_an_accent_at_the_end_of_a_long_file_counts(encoding):
    text = "Noor bakes.\n" * 30_000 + "Café"
    assert decode_text(text.encode(encoding)) == text


@pytest.mark.parametrize("text", ["", "{}", "1", "a+b-c ~{d~}", "李明", "🙂"])
def test_the_shortest_files_are_text(text):
    assert decode_text(text.encode()) == text


@pytest.mark.parametrize("raw", ["Иван,Ivan bakes".encode("cp1251"), b"\x89PNG\r\n\x1a\n\0\0"])
def test_what_would_be_garbled_is_no_text(raw):
    assert decode_text(raw) is None
