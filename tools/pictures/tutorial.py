"""Draws the pictures of docs/tutorial.md: tutorial.py CAROM FOLDER

The shapes are read from the page's own programs. The first three pictures are the command line's
plots of those shapes. The other two show the positions in the programs' output blocks, which
tests/docs checks against the library.
"""

import re
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

PAGE = Path(__file__).resolve().parents[2] / "docs" / "tutorial.md"
WIDTH, MARGIN = 720, 16
INK, FAINT, BORDER = "#1f2328", "#59636e", "#d1d9e0"
PLAYER, MONSTER, SHOT = "#8ecbf0", "#f5c66b", "#d55e00"

Numbers = tuple[float, ...]


@dataclass
class Step:
    """One program of the tutorial, and what it prints."""

    code: str
    output: str

    def shapes(self, variable: str) -> list[Numbers]:
        """The innermost lists of numbers in the braces that initialise the variable."""
        found = re.search(rf" {variable}(\{{[^;]*);", self.code)
        if not found:
            sys.exit(f"{PAGE.name} has no variable {variable} in the expected step.")
        return [numbers(shape) for shape in re.findall(r"\{([-\d., ]+)\}", found[1])]


def read_steps() -> list[Step]:
    pattern = r"```cpp\n([^`]*)```\n\n```output\n([^`]*)```"
    return [Step(*blocks) for blocks in re.findall(pattern, PAGE.read_text(encoding="utf-8"))]


def numbers(listed: str) -> Numbers:
    return tuple(float(number) for number in listed.split(","))


def with_commas(shape: Numbers) -> str:
    return ",".join(f"{number:g}" for number in shape)


def text(x: float, y: float, words: object, attributes: str = "") -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}" {attributes}>{words}</text>'


@dataclass
class View:
    """Draws in the program's units, with y up. The origin is at the pixel (left, bottom)."""

    left: float
    bottom: float
    scale: float

    def pixel(self, point: Numbers) -> tuple[float, float]:
        return self.left + self.scale * point[0], self.bottom - self.scale * point[1]

    def line(self, start: Numbers, end: Numbers, style: str) -> str:
        (x1, y1), (x2, y2) = self.pixel(start), self.pixel(end)
        return f'<path d="M{x1:.1f} {y1:.1f}L{x2:.1f} {y2:.1f}" {style}/>'

    def wall(self, wall: Numbers) -> str:
        style = (
            f'stroke="#8c959f" stroke-linecap="round" stroke-width="{2 * self.scale * wall[4]:g}"'
        )
        return self.line(wall[:2], wall[2:4], style)

    def circle(self, centre: Numbers, radius: float, style: str, label: object = None) -> str:
        x, y = self.pixel(centre)
        circle = f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{self.scale * radius:g}" {style}/>'
        return circle if label is None else circle + text(x, y + 4.5, label, 'text-anchor="middle"')


def document(title: str, subtitle: str, height: int, parts: list[str]) -> str:
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}" '
            f'viewBox="0 0 {WIDTH} {height}" font-family="Helvetica, Arial, sans-serif" '
            f'font-size="13" fill="{INK}" role="img">',
            f"<title>{title}</title>",
            # Its own background keeps it readable on light and dark pages alike.
            f'<rect width="{WIDTH}" height="{height}" fill="#fff"/>',
            text(MARGIN, 30, title, 'font-size="17" font-weight="bold"'),
            text(MARGIN, 52, subtitle, f'fill="{FAINT}"'),
            *parts,
            "</svg>\n",
        ]
    )


def slide_picture(step: Step) -> str:
    view = View(left=66, bottom=322, scale=48)
    [start], [move] = step.shapes("player"), step.shapes("move")
    places = [start, *map(numbers, re.findall(r"\((.*)\)", step.output))]
    parts = [view.wall(wall) for wall in step.shapes("walls")]
    for x, y, *_ in places[:-1]:
        wanted = (x + move[0], y + move[1])
        parts.append(view.line((x, y), wanted, f'stroke="{FAINT}" stroke-dasharray="4 3"'))
    for before, after in zip(places, places[1:]):
        parts.append(view.line(before, after, 'stroke="#0072b2" stroke-width="2"'))
    for tick, place in enumerate(places):
        parts.append(view.circle(place, start[2], f'fill="{PLAYER}" stroke="{INK}"'))
        x, y = view.pixel((place[0], place[1] + start[2]))
        parts.append(text(x, y - 7, tick or "start", 'text-anchor="middle"'))
    subtitle = "The player after each tick. A dashed line is the move that it asked for."
    return document("The player slides along the wall, into the corner", subtitle, 400, parts)


def game_picture(step: Step) -> str:
    """One panel for each tick, two to a row."""
    panel_width, panel_height, top = (WIDTH - 3 * MARGIN) // 2, 220, 68
    actors = step.shapes("actors")
    places = dict(enumerate(actors))
    ticks = re.split(r"^tick \d+\n", step.output, flags=re.MULTILINE)[1:]
    parts = []
    for tick, printed in enumerate(ticks):
        x = MARGIN + tick % 2 * (panel_width + MARGIN)
        y = top + tick // 2 * (panel_height + MARGIN)
        view = View(left=x + 14, bottom=y + panel_height - 16, scale=22)
        [(target, point)] = re.findall(r"hits (.*) at \((.*)\)", printed)
        moves = re.findall(r"actor (\d+) moves to \((.*)\)", printed)
        before, places = places, {int(actor): numbers(place) for actor, place in moves}
        parts += [
            f'<path d="M{x} {y}h{panel_width}v{panel_height}H{x}z" fill="none" stroke="{BORDER}"/>',
            text(x + 10, y + 20, f"Tick {tick + 1}: the shot hits {target}", 'font-weight="bold"'),
            *map(view.wall, step.shapes("walls")),
        ]
        ghost = f'fill="none" stroke="{FAINT}" stroke-dasharray="3 2"'
        parts += [view.circle(before[actor], actors[actor][2], ghost) for actor in places]
        parts.append(view.line(places[0], numbers(point), f'stroke="{SHOT}" stroke-width="2"'))
        for actor, place in places.items():
            style = f'fill="{MONSTER if actor else PLAYER}" stroke="{INK}"'
            parts.append(view.circle(place, actors[actor][2], style, actor))
        parts.append(view.circle(numbers(point), 0.15, f'fill="{SHOT}"'))
    height = top + (len(ticks) + 1) // 2 * (panel_height + MARGIN)
    subtitle = (
        "0 is the player, and the others are monsters. A dashed circle is where each came from."
    )
    return document("The game, tick by tick", subtitle, height, parts)


def draw_all(program: Path, folder: Path) -> None:
    overlap, impact, search, slide, game = read_steps()
    with tempfile.TemporaryDirectory() as scratch:

        def plot(name: str, *arguments: str) -> None:
            command = [str(program), *arguments, "--plot", str(folder / f"tutorial-{name}.svg")]
            subprocess.run(command, cwd=scratch, check=True, capture_output=True)

        plot("overlap", "pair", *map(with_commas, overlap.shapes("a") + overlap.shapes("b")))
        pair = impact.shapes("ball") + impact.shapes("target")
        plot("impact", "pair", *map(with_commas, pair), "--until", "1")
        rocks = (f"{i},{with_commas(rock)}\n" for i, rock in enumerate(search.shapes("rocks")))
        Path(scratch, "rocks").write_text("id,x,y,r,vx,vy\n" + "".join(rocks), encoding="utf-8")
        plot("search", "hits", "rocks", "--until", "1")
    (folder / "tutorial-slide.svg").write_text(slide_picture(slide), encoding="utf-8")
    (folder / "tutorial-game.svg").write_text(game_picture(game), encoding="utf-8")


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    draw_all(Path(sys.argv[1]).resolve(), Path(sys.argv[2]).resolve())
