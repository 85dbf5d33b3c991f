"""The network and the who-told-whom trees as GEXF, for Gephi."""

import io
import re
from typing import Any

import networkx as nx

from townsfolk.engine.errors import BadInput
from townsfolk.mind.core import clock
from townsfolk.store import RunFile
from townsfolk.study.measures.network import acquaintance
from townsfolk.study.measures.overview import News, knowledge
from townsfolk.study.measures.record import Record

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_RESERVED = {"id", "label", "start", "end", "pid", "parents", "spells", "viz", "weight", "type", "slices"}


def gexf(run: RunFile, table: str, news: News = ()) -> str:
    """Gephi's timeline plays `start`, in hours since the run began. `since` is the same on the town's clock."""
    if table not in ("network", "knowledge"):
        raise BadInput(f"only network and knowledge are graphs. Export {table} as csv or jsonl.")
    record = Record(run)
    graph: nx.Graph[str] = nx.Graph() if table == "network" else nx.MultiDiGraph()

    def when(moment: Any) -> dict[str, Any]:
        return {
            "start": round((clock.from_datetime(moment) - record.start) / clock.HOUR, 3),
            "since": moment.isoformat(),
        }

    for name, own in _attributes(record).items():
        graph.add_nodes_from([(name, own)])
    if table == "network":
        for tie in acquaintance(record).ties:
            # Gephi drops an edge of no weight, and two may know each other without having talked.
            weights = {"weight": 1 + tie.conversations, "conversations": tie.conversations, "lines": tie.lines}
            closeness = (tie.closeness + tie.closeness_back) / 2
            graph.add_edge(tie.resident, tie.other, **weights, closeness=closeness, **when(tie.since))
    for spread in knowledge(run, news=news) if table == "knowledge" else ():
        for name in graph:
            graph.nodes[name][f"knows {spread.name}"] = False
        for one in spread.learnings:
            own = {"knows": one.forgot is None, "hands": one.hands, "since": one.since.isoformat()}
            graph.nodes[one.resident].update({f"{key} {spread.name}": value for key, value in own.items()})
            if one.source:
                told = {"news": spread.name, "how": one.how, "hands": one.hands, "words": one.words}
                graph.add_edge(one.source, one.resident, **told, **when(one.since))
    file = io.BytesIO()
    nx.write_gexf(graph, file)
    return _NOT_XML.sub(" ", file.getvalue().decode())


def _attributes(record: Record) -> dict[str, dict[str, Any]]:
    arrived = set(record.residents)
    own = {
        record.name(one.id): {"age": one.age, "home": one.home, **one.attributes}
        for one in record.setup.scenario.residents
        if one.id in arrived
    }
    types: dict[str, set[type]] = {}
    for key, value in (pair for values in own.values() for pair in values.items() if pair[1] is not None):
        types.setdefault(key, set()).add(type(value))

    def typed(key: str, value: Any) -> Any:
        """A column of GEXF has one type."""
        return value if len(types[key]) == 1 else float(value) if types[key] == {int, float} else str(value)

    return {
        name: {f"{k}_" if k in _RESERVED else k: typed(k, v) for k, v in values.items() if v is not None}
        for name, values in own.items()
    }
