"""A scenario's text as a file to start from, which depends on no other but its map.

One made of several files is written anew. Any other is edited as YAML nodes, which keep their comments.
"""

import re
from io import StringIO
from pathlib import Path
from typing import Any

from ruamel.yaml.nodes import MappingNode, ScalarNode, SequenceNode

from townsfolk.scenario.assembly import assemble, names_files
from townsfolk.scenario.document import parse_document
from townsfolk.scenario.drafts import entries, get, name_of, text_of
from townsfolk.scenario.load import check_source
from townsfolk.scenario.mistakes import Mistakes
from townsfolk.scenario.printing import as_yaml, yaml_writer
from townsfolk.scenario.scenario import Scenario
from townsfolk.scenario.schema import PlaceEntry
from townsfolk.scenario.source import Source, builtin_source, read_source


def editable_copy(name_or_path: str | Path) -> str:
    """YAML that loads to an equal Scenario. Raises ScenarioError if the original doesn't load."""
    return load_and_copy(name_or_path)[1]


def load_and_copy(name_or_path: str | Path) -> tuple[Scenario, str]:
    """The scenario and its editable copy, from one loading."""
    source = read_source(name_or_path)
    return check_source(source).scenario, _self_contained(source)


def _self_contained(source: Source) -> str:
    mistakes = Mistakes(source.file)
    file = parse_document(source.text, mistakes)
    if names_files(file):
        return as_yaml(assemble(source, mistakes).root)
    town, own_places = text_of(get(file, "town")).casefold(), entries(file, "places", PlaceEntry)
    if not town or get(file, "map"):
        return source.text
    # Comments hang on the value before them, and would go with it if `town` were removed as a node.
    root = yaml_writer().compose(re.sub(r"(?im)^town: +[\w\"'-]+ *(?:(#.*)|$\n?)", r"\1", source.text, count=1))
    _take(root, "town")
    key, places = _take(yaml_writer().compose(_self_contained(builtin_source(town))), "places")
    key.comment = None
    replaced = {name_of(place).casefold() for place in own_places}
    places.value = [pair for pair in places.value if pair[0].value.casefold() not in replaced]

    own: Any = next((value for name, value in root.value if name.value.casefold() == "places"), None)
    if isinstance(own, MappingNode) and "name" not in (name.value for name, _ in own.value):
        own.value[:0] = places.value
        own.flow_style = False
    elif own_places:
        own_key, _ = _take(root, "places")
        listed = [_as_list_item(name, fields) for name, fields in places.value]
        listed += own.value if isinstance(own, SequenceNode) else [own]
        root.value.append((own_key, SequenceNode("tag:yaml.org,2002:seq", listed, flow_style=False)))
    else:
        _take(root, "places")
        root.value.append((key, places))
    root.flow_style = False
    text = StringIO()
    yaml_writer().serialize(root, text)
    return re.sub(r"(?m)^([^#\n].*\n)(?=places:)", r"\1\n", text.getvalue())


def _take(mapping: Any, key: str) -> Any:
    """Remove a field, and return its key and value."""
    pair = next((pair for pair in mapping.value if pair[0].value.casefold() == key), None)
    mapping.value = [other for other in mapping.value if other is not pair]
    return pair


def _as_list_item(name: Any, fields: Any) -> MappingNode:
    name_field = (ScalarNode("tag:yaml.org,2002:str", "name"), ScalarNode(name.tag, name.value))
    return MappingNode(fields.tag, [name_field, *fields.value], flow_style=False)
