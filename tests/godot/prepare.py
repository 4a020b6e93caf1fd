"""Writes the corpus's cases and the docs' examples into a staged test project.

    prepare.py CASES PAGE PROJECT

Godot's JSON parser does not round every decimal correctly, so the cases go in its binary format.
Each becomes [owner, method, arguments, expected result], in the add-on's own terms.
"""

import json
import re
import struct
import sys
from array import array
from collections.abc import Iterator
from pathlib import Path
from typing import Any

Json = Any
Call = list[Any]

ENUMS = [
    ["separate", "touching", "overlapping"],
    ["report", "if_approaching", "skip"],
    ["open", "reflect", "wrap"],
    ["bounce", "enter", "leave", "wrap"],
    ["reached", "paused", "jammed"],
    ["circle", "wall"],
    ["disc", "wall", "side"],
]
ENUM_OF = {"relation": 0, "start": 1, "boundary": 2, "type": 3, "status": 4, "kind": 5, "party": 6}
FILTERS = ("layer", "mask", "group")
PRECISE = {"doubles": True}
NOT_OFFERED = re.compile(
    r"curved|batch|encounters|clearance|separate|intercept|brake|wall_contact|first_wall_hit"
    r"|\.(walls|options|circles)$"
)


def encode(value: Any) -> bytes:
    """As Godot's var_to_bytes does."""
    wide = 1 << 16
    if value is None:
        return struct.pack("<I", 0)
    if isinstance(value, bool):
        return struct.pack("<II", 1, value)
    if isinstance(value, int):
        return struct.pack("<IQ", 2 | wide, value % 2**64)
    if isinstance(value, float):
        return struct.pack("<Id", 3 | wide, value)
    if isinstance(value, str | bytes):
        kind, data = (4, value.encode()) if isinstance(value, str) else (29, value)
        return struct.pack("<II", kind, len(data)) + data + bytes(-len(data) % 4)
    if isinstance(value, array):
        return struct.pack("<II", 33, len(value)) + value.tobytes()
    if isinstance(value, dict):
        entries = (encode(key) + encode(entry) for key, entry in value.items())
        return struct.pack("<II", 27, len(value)) + b"".join(entries)
    return struct.pack("<II", 28, len(value)) + b"".join(map(encode, value))


def doubles(items: list[Json], *fields: str) -> "array[float]":
    return array("d", [item[field] for item in items for field in fields])


def convert(value: Json, key: str = "") -> Any:
    """Vectors become pairs of doubles, and handles and enumerators become integers."""
    if isinstance(value, str):
        return ENUMS[ENUM_OF[key]].index(value) if key in ENUM_OF else float(value)
    if isinstance(value, list):
        return doubles(value, "x", "y") if key == "points" else [convert(item) for item in value]
    if not isinstance(value, dict):
        return {} if value is None and key == "jam" else value
    if set(value) == {"x", "y"}:
        return doubles([value], "x", "y")
    if set(value) == {"index", "generation"}:
        return value["generation"] << 32 | value["index"]
    return {name: convert(field, name) for name, field in value.items()}


def resting(circle: Json) -> list[Any]:
    return [doubles([circle], "x", "y"), circle["r"]]


def moving(circle: Json) -> list[Any]:
    return [*resting(circle), doubles([circle], "vx", "vy")]


def only(options: Json, *keys: str) -> dict[str, Any]:
    return {key: options[key] for key in keys if key in options}


def circles(items: list[Json], **options: Any) -> dict[str, Any]:
    """The arguments of CaromCircles.add, from which the replay makes one."""
    options |= {key: [item[key] for item in items] for key in FILTERS if items and key in items[0]}
    vectors = doubles(items, "x", "y"), doubles(items, "r"), doubles(items, "vx", "vy")
    return {"circles": [*vectors, options]}


def columns(rows: list[Json], *fields: str) -> dict[str, Any]:
    return {field: [convert(row[field], field) for row in rows] for field in fields}


def add_solid(solid: Json, options: Json, result: int) -> Call:
    kind = solid.get("type", "wall")
    args: list[Any]
    if kind == "wall":
        args = [doubles([solid], "x1", "y1"), doubles([solid], "x2", "y2"), solid["r"]]
    elif kind == "box":
        args = [doubles([solid], "x0", "y0", "x1", "y1")]
    elif kind == "polygon":
        args = [doubles(solid["corners"], "x", "y")]
    elif kind == "ring":
        args = resting(solid)
    else:
        args = [solid["columns"], solid["rows"], bytes(solid["grid"]), solid["size"]]
        args.append(convert(solid["origin"]))
    return ["index", f"add_{kind}", [*args, only(options, *FILTERS)], result]


def wall_option(wall: Json) -> dict[str, Any]:
    ends = {"from": doubles([wall], "x1", "y1"), "to": doubles([wall], "x2", "y2")}
    return ends | {"radius": wall["r"]} | only(wall, *FILTERS)


def add_walls(walls: list[Json]) -> Iterator[Call]:
    for slot, wall in enumerate(walls):
        yield add_solid(wall, wall | {"layer": wall.get("layer") or 1}, slot)
        if wall.get("layer") == 0:
            yield ["index", "enable_solid", [slot, False], None]


def static_call(name: str, args: list[Json], options: Json, result: Json) -> Call:
    if name.startswith("find_"):
        sets = [circles(arg) if isinstance(arg, list) else convert(arg) for arg in args]
        fields = ["a", "b", "time"] if "hits" in name else ["a", "b"]
        return ["carom", name, [*sets, options], columns(result, *fields)]
    if name.startswith("periodic."):
        name, options = name.removeprefix("periodic."), options | {"period": convert(args.pop(2))}
    shape = moving if name in ("first_hit", "contact_times", "closest_approach") else resting
    options |= PRECISE if name in ("contact", "crossings", "first_hit") else {}
    expected = {} if result is None else convert(result, name)
    return [
        "carom",
        name,
        [*shape(args[0]), *shape(args[1]), *convert(args[2:]), options],
        expected,
    ]


def index_call(name: str, args: list[Json], options: Json, result: Json) -> Call:
    rest, expected, filters = convert(args[1:]), convert(result), only(options, *FILTERS)
    if name == "add_solid":
        return add_solid(args[0], options, expected)
    if name == "add_circle":
        given = [*moving(args[0]), filters]
    elif name == "collisions":
        given = [*resting(args[0]), filters | only(options, "tolerance")]
    elif name == "nearest":
        given = [*resting(args[0]), *rest, filters]
    elif name == "slide":
        given = [*resting(args[0]), rest[0], filters | PRECISE | {"skin": rest[1]}]
    elif name == "push_out":
        given = [*resting(args[0]), *(rest or [float("inf")]), filters | PRECISE]
    elif name in ("first_hit", "all_hits", "any_hit", "bounce"):
        options |= {} if name == "any_hit" else PRECISE
        given = [*moving(args[0]), *(rest or [float("inf")]), options]
        expected = {} if result is None else expected
        if name == "bounce":
            position, _, velocity = moving(expected.pop("circle"))
            expected |= {"position": position, "velocity": velocity}
    elif name == "first_hits":
        # In C++, a shot that has no filters of its own is on every layer.
        given = [circles(args[0], layer=0xFFFFFFFF), *rest, options]
        hits = [hit | hit["target"] | {"shot": i} for i, hit in enumerate(result) if hit]
        expected = columns(hits, "shot", "kind", "index", "time")
    else:
        given = convert(args)
    return ["index", name, given, expected]


def world_call(name: str, args: list[Json], result: Json) -> Call:
    if name == "add":
        options = only(args[0], *FILTERS, "mass", "restitution", "sensor")
        return ["world", name, [*moving(args[0]), options], convert(result)]
    if name == "disc":
        expected = dict(zip(("position", "radius", "velocity"), moving(result), strict=True))
        expected |= only(result, *FILTERS, "mass", "restitution", "sensor")
        return ["world", name, [convert(args[0]), PRECISE], expected]
    if name == "advance_to":
        return ["world", name, [args[0], PRECISE], convert(result)]
    return ["world", name, [], int(result) if name == "hash" else convert(result)]


def calls_of(cases: list[Json]) -> Iterator[Call]:
    """It raises an error for a call that it does not know, so that none is skipped unnoticed."""
    first_hit: dict[str, Any] = {}
    for i, case in enumerate(cases):
        name, args, result = case["name"], case["args"], case.get("result")
        options = convert(case.get("options", {}))
        owner, _, method = name.lower().partition(".")
        if NOT_OFFERED.search(name):
            continue
        if name == "World":
            walls = [wall_option(wall) for wall in (args[0] if args else [])]
            yield [owner, "new", [options | {"walls": walls}], None]
        elif name in ("Index", "Crowd"):
            yield [owner, "new", [], None]
            if args:
                yield [owner, "set_circles", [circles(args[0])], None]
                yield from add_walls(args[1])
        elif method == "load":
            yield [owner, "load", [bytes(args[0])], True]
        elif name in ("index.solids", "index.set_solids"):
            # The add-on restores a level from a duplicate, which has the circles of that time too.
            if method == "solids":
                yield [owner, "keep", [json.dumps(result)], None]
            else:
                yield [owner, "restore", [json.dumps(args[0])], None]
                now = next(later for later in cases[i:] if later["name"] == "index.circles")
                yield [owner, "set_circles", [circles(now["result"])], None]
        elif method.startswith("describe"):
            # The add-on's first_hit describes its hit.
            assert first_hit.items() >= convert(args[1]).items()
            first_hit |= convert(result)
        elif owner == "index":
            call = index_call(method, args, options, result)
            first_hit = call[3] if method == "first_hit" and result else first_hit
            yield call
        elif owner == "world":
            yield world_call(method, args, result)
        elif name == "crowd.step":
            pairs = zip(args[0], args[1], strict=True)
            horde = [circle | {"vx": move["x"], "vy": move["y"]} for circle, move in pairs]
            made = circles(horde, mass=options.pop("mass", 1.0))
            yield [owner, method, [made, options], doubles(result, "x", "y")]
        elif name == "crowd.contacts":
            rows = [contact | contact["other"] for contact in result]
            yield [owner, method, [], columns(rows, "circle", "kind", "index")]
        elif name == "crowd.save":
            yield [owner, method, [], result]
        else:
            yield static_call(name, args, options, result)


def write_examples(page: str, folder: Path) -> None:
    """Each example is a node's script. The output block that follows it is what it must print."""
    folder.mkdir()
    found = re.findall(r"```gdscript\n(.*?)```\n(?:\n```output\n(.*?)```)?", page, re.DOTALL)
    for i, (code, output) in enumerate(found):
        (folder / f"{i}.gd").write_text(code, encoding="utf-8")
        (folder / f"{i}.txt").write_text(output, encoding="utf-8")


def main() -> None:
    cases, page, project = map(Path, sys.argv[1:])
    with cases.open(encoding="utf-8") as lines:
        calls = list(calls_of([json.loads(line) for line in lines]))
    (project / "cases.bin").write_bytes(encode(calls))
    write_examples(page.read_text(encoding="utf-8"), project / "examples")


if __name__ == "__main__":
    main()
