"""The files of the built-in models. A branch moves, so each is pinned to a commit, with its size and checksum there."""

from townsfolk.models.hub import HubFile


def _at(repository: str, commit: str, *files: tuple[str, int, str]) -> tuple[HubFile, ...]:
    return tuple(HubFile(repository, *file, commit) for file in files)


ENGLISH = _at(
    "Xenova/all-MiniLM-L6-v2",
    "751bff37182d3f1213fa05d7196b954e230abad9",
    ("tokenizer.json", 711_661, "c17ed520ed8438736732a54957a69306b8822215"),
    ("onnx/model.onnx", 90_387_606, "759c3cd2b7fe7e93933ad23c4c9181b7396442a2ed746ec7c1d46192c469c46e"),
)
MULTILINGUAL = _at(
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
    "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
    ("tokenizer.json", 9_081_518, "2c3387be76557bd40970cec13153b3bbf80407865484b209e655e5e4729076b8"),
    ("model.safetensors", 470_641_600, "eaa086f0ffee582aeb45b36e34cdd1fe2d6de2bef61f8a559a1bbc9bd955917b"),
)
RERANKER = _at(
    "cross-encoder/ms-marco-MiniLM-L6-v2",
    "233902d25c440f23af6f7d6e94d2946bac0bee0a",
    ("tokenizer.json", 711_396, "688882a79f44442ddc1f60d70334a7ff5df0fb47"),
    ("model.safetensors", 90_870_598, "821d1aa69520101d6e0737f78a042ae25b19e5cb9160701909d10434f4aeb0ae"),
)
ENTAILMENT = _at(
    "cross-encoder/nli-MiniLM2-L6-H768",
    "b95119ce93d3e065de6214e38cd4a97b0f2f2c6d",
    ("tokenizer.json", 1_356_048, "8df0092a08e1d459f60ec541e08cd35a16362bfe"),
    ("model.safetensors", 328_499_560, "ec9c5b6a08b60d7a01b465c7ed44b496244dfd1bed3274c95875a74cea89ab35"),
)
REFEREE = _at(
    "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli",
    "6f5cf0a2b59cabb106aca4c287eed12e357e90eb",
    ("tokenizer.json", 8_656_646, "f9bbf3fa0b51e2c1d9c2bf284e3de29c542720c7"),
    ("model.safetensors", 368_877_646, "06d6fd89edd4f97816831626daafbdb0b029cf63bae8edc0bccab1d64e2e7707"),
)
MULTILINGUAL_REFEREE = _at(
    "MoritzLaurer/mDeBERTa-v3-base-mnli-xnli",
    "8adb042d524ecd5c26d3e3ba0e3fbcf7e2d0864c",
    ("tokenizer.json", 16_331_396, "3aca3ce69a0a35aeb144a52c4f1d41c4246b8785f8f398315cc8fb6b24057810"),
    ("model.safetensors", 557_652_046, "65af59b1ff4450b09ecbf13ca35c840dbf038b26ff8e10e5ea89ca724828ed1e"),
)
LOCAL = _at(
    "ggml-org/SmolLM3-3B-GGUF",
    "4965cb60b150737b68a0408c36aeefb65078f894",
    ("SmolLM3-Q4_K_M.gguf", 1_915_305_312, "8334b850b7bd46238c16b0c550df2138f0889bf433809008cc17a8b05761863e"),
)
LOCAL_CHECKPOINT = _at(
    "HuggingFaceTB/SmolLM3-3B",
    "fcdab600285a1a9288ed2b08a38e2499bb9cca79",
    (
        "model-00001-of-00002.safetensors",
        4_966_315_264,
        "e5eed4113a925264c33e3cdf76cd9f547c06a207ef2270914a7274a2bf685ffd",
    ),
    (
        "model-00002-of-00002.safetensors",
        1_183_919_744,
        "6c3ad90646457295723e4da5ee8afac47006e20407b122df5174693dd8d68a43",
    ),
)
MEDIUM = _at(
    "HuggingFaceTB/SmolLM2-1.7B-Instruct-GGUF",
    "2d4a76a30b4af41ecd395c35725ac11688d4cfe4",
    (
        "smollm2-1.7b-instruct-q4_k_m.gguf",
        1_055_609_536,
        "decd2598bc2c8ed08c19adc3c8fdd461ee19ed5708679d1c54ef54a5a30d4f33",
    ),
)
MEDIUM_CHECKPOINT = _at(
    "HuggingFaceTB/SmolLM2-1.7B-Instruct",
    "31b70e2e869a7173562077fd711b654946d38674",
    ("model.safetensors", 3_422_777_952, "f55217be716b6a997b97b9d8d7eb6fad02e00858f5010ec24f64603c3a98a0e8"),
)
SMALL = _at(
    "HuggingFaceTB/SmolLM2-360M-Instruct-GGUF",
    "593b5a2e04c8f3e4ee880263f93e0bd2901ad47f",
    (
        "smollm2-360m-instruct-q8_0.gguf",
        386_404_992,
        "48ab3034d0dd401fbc721eb1df3217902fee7dab9078992d66431f09b7750201",
    ),
)
SMALL_CHECKPOINT = _at(
    "HuggingFaceTB/SmolLM2-360M-Instruct",
    "a10cc1512eabd3dde888204e902eca88bddb4951",
    ("model.safetensors", 723_674_912, "e6bffe7435d7ddc10fd3b9a9efd429dafbacb1cb17015fb5562664e7532bf86e"),
)
