"""Draws one table of the search section as an SVG, so the chart cannot differ from the page."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass
from html import escape

CHARTED_CIRCLES = 100_000
WIDTH, LEFT, TOP, PANEL, GUTTER, ROW = 860, 100, 136, 350, 36, 34
INK, FAINT = "#1f2328", "#59636e"

# Shapes as well as colours (Okabe and Ito's) tell them apart. Each is drawn about the origin.
MARKS = {
    "Carom": '<circle r="5" fill="#0072b2"/>',
    "Carom AVX2": '<circle r="4.5" fill="none" stroke="#0072b2" stroke-width="1.6"/>',
    "Hand grid": '<path d="M-4.5-4.5h9v9h-9z" fill="#d55e00"/>',
    "Box2D": '<path d="M-4-4l8 8m0-8l-8 8" stroke="#444" stroke-width="2"/>',
    "Chipmunk": '<path d="M0-5.5l5.5 10h-11z" fill="#009e73"/>',
    "CGAL": '<path d="M0-6l6 6-6 6-6-6z" fill="#cc79a7"/>',
}
# Marks that tend to coincide sit at different heights in their row.
LIFT = {"Carom": 5, "Carom AVX2": -5, "Chipmunk": 5, "CGAL": -5}


@dataclass
class Times:
    circles: int
    unit: str
    # By query, then scene, then contestant. Skipped cells are absent.
    cells: dict[str, dict[str, dict[str, float]]]


def read_tables(markdown: str) -> Iterator[Times]:
    pattern = r"^### ([\d,]+) circles, (\S+)\n\n((?:\|.*\n)+)"
    for circles, unit, table in re.findall(pattern, markdown, re.MULTILINE):
        header, _, *rows = (
            [cell.strip() for cell in line.strip("|").split("|")] for line in table.splitlines()
        )
        times = Times(int(circles.replace(",", "")), unit, {})
        for row in (dict(zip(header, cells)) for cells in rows):
            digits = {name: re.sub(r"[^\d.]", "", row[name]) for name in MARKS}
            times.cells.setdefault(row["Query"], {})[row["Scene"]] = {
                name: float(number) for name, number in digits.items() if number
            }
        yield times


def text(x: float, y: float, words: str, style: str = "") -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}" {style}>{escape(words)}</text>'


def mark(x: float, y: float, name: str) -> str:
    return f'<g transform="translate({x:.1f} {y:.1f})">{MARKS[name]}</g>'


def panel(
    left: float, query: str, scenes: dict[str, dict[str, float]], low: float, high: float
) -> Iterator[str]:
    def x_of(time: float) -> float:
        return left + PANEL * math.log(time / low) / math.log(high / low)

    height = ROW * len(scenes)
    yield text(left, TOP - 10, query.capitalize(), 'font-weight="bold"')
    for row in range(0, len(scenes), 2):
        y = TOP + ROW * row
        yield f'<rect x="{left}" y="{y}" width="{PANEL}" height="{ROW}" fill="#f1f3f5"/>'
    decades = range(math.floor(math.log10(low)), math.ceil(math.log10(high)))
    for tick in (step * 10.0**decade for decade in decades for step in (1, 3)):
        if low <= tick <= high:
            yield f'<path d="M{x_of(tick):.1f} {TOP}v{height}" stroke="#d1d9e0"/>'
            style = f'text-anchor="middle" fill="{FAINT}"'
            yield text(x_of(tick), TOP + height + 18, f"{tick:,g}", style)
    for row, times in enumerate(scenes.values()):
        for name, time in reversed(times.items()):
            yield mark(x_of(time), TOP + ROW * (row + 0.5) - LIFT.get(name, 0), name)


def draw(markdown: str) -> str:
    """The first line of `markdown` names the machine."""
    times = min(read_tables(markdown), key=lambda table: abs(table.circles - CHARTED_CIRCLES))
    every = [t for scenes in times.cells.values() for row in scenes.values() for t in row.values()]
    low, high = min(every) / 1.4, max(every) * 1.4
    scene_names = list(times.cells["collisions"])
    height = TOP + ROW * len(scene_names) + 62
    title = f"Time to search {times.circles:,} circles on one thread"
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}" '
        f'viewBox="0 0 {WIDTH} {height}" font-family="sans-serif" font-size="13" fill="{INK}">',
        f"<title>{title}</title>",
        # Its own background keeps it readable on light and dark pages alike.
        f'<rect x="0.5" y="0.5" width="{WIDTH - 1}" height="{height - 1}" rx="8" fill="#fff" '
        'stroke="#d1d9e0"/>',
        text(24, 36, title, 'font-size="18" font-weight="bold"'),
        text(24, 58, markdown.splitlines()[0], f'font-size="12" fill="{FAINT}"'),
    ]
    for column, name in enumerate(MARKS):
        x = LEFT + 6 + 124 * column
        parts += [mark(x, 88, name), text(x + 12, 92.5, name)]
    for row, scene in enumerate(scene_names):
        parts.append(text(LEFT - 10, TOP + ROW * (row + 0.5) + 4.5, scene, 'text-anchor="end"'))
    for column, (query, scenes) in enumerate(times.cells.items()):
        parts += panel(LEFT + (PANEL + GUTTER) * column, query, scenes, low, high)
    caption = f"{times.unit}, on a logarithmic scale: further left is faster"
    style = f'text-anchor="middle" fill="{FAINT}"'
    parts.append(text(LEFT + PANEL + GUTTER / 2, height - 18, caption, style))
    return "\n".join([*parts, "</svg>\n"])
