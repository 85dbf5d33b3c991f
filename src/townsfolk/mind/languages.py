"""The languages that a town can speak."""

NAMES = {
    "en": ("English",),
    "fr": ("French", "français"),
    "zh": ("Chinese", "中文", "汉语", "普通话", "Mandarin"),
    "de": ("German", "Deutsch"),
    "es": ("Spanish", "español"),
    "it": ("Italian", "italiano"),
    "pt": ("Portuguese", "português"),
    "ja": ("Japanese", "日本語"),
}
"""By ISO 639-1 code: its name in English, then other names."""
