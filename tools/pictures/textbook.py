"""Draws the textbook formula's verdicts beside Carom's: textbook.py CAROM OUTPUT.svg"""

import math
import sys
from fractions import Fraction
from itertools import groupby
from pathlib import Path

import graze
from graze import SIDE, Point, Verdict

CELL = 3
PANEL = SIDE * CELL
WIDTH, HEIGHT, TOP = 900, 512, 120
SKETCH_LEFT, TEXTBOOK_LEFT, CAROM_LEFT = 24, 272, 588
INK, FAINT = "#1f2328", "#59636e"

# Dark, middling and pale, so that they differ in grey too.
COLOURS = {Verdict.HIT: "#e69f00", Verdict.GRAZE: "#0b3c66", Verdict.MISS: "#e3f0f9"}
MEANINGS = {
    Verdict.HIT: "says that the shot hits",
    Verdict.GRAZE: "says that it exactly grazes, which counts as a hit",
    Verdict.MISS: "says that it misses",
}


def text(x: float, y: float, words: str, attributes: str = "") -> str:
    return f'<text x="{x:g}" y="{y:g}" {attributes}>{words}</text>'


def lines(x: float, y: float, *rows: str) -> str:
    return "\n".join(text(x, y + 18 * i, row, f'fill="{FAINT}"') for i, row in enumerate(rows))


def sketch() -> str:
    scale = 12

    def place(point: Point) -> Point:
        return SKETCH_LEFT + scale * (point[0] + 0.5), TOP + PANEL - scale * (point[1] + 2)

    def shot_at(time: float) -> Point:
        (x, y), (vx, vy) = graze.START, graze.VELOCITY
        return place((x + vx * time, y + vy * time))

    def circle(at: Point, radius: float, style: str) -> str:
        return f'<circle cx="{at[0]:g}" cy="{at[1]:g}" r="{scale * radius:g}" {style}/>'

    solid = f'fill="#eaeef2" stroke="{FAINT}"'
    ghost = f'fill="none" stroke="{FAINT}" stroke-dasharray="4 2.5"'
    start, grazing, end, target = shot_at(0), shot_at(3), shot_at(3.9), place(graze.TARGET)
    return "\n".join(
        [
            text(SKETCH_LEFT, TOP - 12, "The shot", 'font-weight="bold"'),
            circle(target, graze.TARGET_RADIUS, solid),
            circle(start, graze.SHOT_RADIUS, solid),
            circle(grazing, graze.SHOT_RADIUS, ghost),
            f'<path d="M{start[0]:g} {start[1]:g}L{end[0]:g} {end[1]:g}m-9 2l9-2-4.4 8" '
            f'fill="none" stroke="{INK}"/>',
            f'<path d="M{start[0]:g} {start[1]:g}m-2-2h4v4h-4z"/>',
            text(target[0], target[1] + 4, "target", 'text-anchor="middle"'),
            text(grazing[0] - 4, grazing[1] + 32, "graze"),
            text(start[0] + 18, start[1] + 14, "start, magnified →"),
            lines(
                SKETCH_LEFT,
                TOP + PANEL + 20,
                "Radius {:g} from ({:g}, {:g})".format(graze.SHOT_RADIUS, *graze.START),
                "at velocity ({:g}, {:g}), past".format(*graze.VELOCITY),
                "radius {:g} at ({:g}, {:g}).".format(graze.TARGET_RADIUS, *graze.TARGET),
            ),
        ]
    )


def grid(left: int, title: str, verdicts: list[Verdict]) -> str:
    """Each run of one verdict along a row is one rectangle."""
    runs = dict.fromkeys(Verdict, "")
    for row in range(SIDE):
        column = 0
        for verdict, run in groupby(verdicts[row * SIDE : (row + 1) * SIDE]):
            length = len(list(run))
            runs[verdict] += f"M{column} {row}h{length}v1h-{length}z"
            column += length
    return "\n".join(
        [
            text(left, TOP - 12, title, 'font-weight="bold"'),
            f'<g transform="translate({left} {TOP}) scale({CELL})" shape-rendering="crispEdges">',
            *(f'<path d="{path}" fill="{COLOURS[verdict]}"/>' for verdict, path in runs.items()),
            "</g>",
            f'<path d="M{left} {TOP}h{PANEL}v{PANEL}h-{PANEL}z" fill="none" stroke="#8c959f"/>',
        ]
    )


def score(left: int, verdicts: list[Verdict], truth: list[Verdict]) -> str:
    pairs = list(zip(verdicts, truth))
    invented = sum(true is Verdict.MISS and said is not Verdict.MISS for said, true in pairs)
    lost = sum(said is Verdict.MISS and true is not Verdict.MISS for said, true in pairs)
    return lines(
        left,
        TOP + PANEL + 20,
        f"Misses that it calls hits: {invented:,}",
        f"Hits that it calls misses: {lost:,}",
    )


def legend() -> str:
    y = HEIGHT - 20
    return "\n".join(
        f'<path d="M{x} {y - 12}h14v14h-14z" fill="{COLOURS[verdict]}" stroke="#8c959f"/>\n'
        + text(x + 20, y, MEANINGS[verdict])
        for x, verdict in zip((SKETCH_LEFT, TEXTBOOK_LEFT, 680), Verdict)
    )


def picture(program: str) -> str:
    starts = graze.starts()
    truth = [graze.by_formula(start, Fraction) for start in starts]
    textbook = [graze.by_formula(start, float) for start in starts]
    carom = graze.by_carom(program, starts)
    title = "Does the shot hit? Near a graze, rounding decides for the textbook formula"
    step = f"{math.ulp(graze.START[0]):.1e}"
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{HEIGHT}" '
            f'viewBox="0 0 {WIDTH} {HEIGHT}" font-family="Helvetica, Arial, sans-serif" '
            f'font-size="13" fill="{INK}" role="img">',
            f"<title>{title}</title>",
            f'<rect width="{WIDTH}" height="{HEIGHT}" fill="#fff"/>',
            text(SKETCH_LEFT, 32, title, 'font-size="17" font-weight="bold"'),
            lines(
                SKETCH_LEFT,
                55,
                f"Each of the {len(starts):,} cells in a square is one starting point. Neighbours "
                f"are one double apart in x or y, which is {step}.",
                "The true border between hit and miss is a straight line. Mistakes are counted "
                "against exact fractions.",
            ),
            sketch(),
            grid(TEXTBOOK_LEFT, "Textbook: b² − 4ac in doubles", textbook),
            score(TEXTBOOK_LEFT, textbook, truth),
            grid(CAROM_LEFT, "Carom, on the same doubles", carom),
            score(CAROM_LEFT, carom, truth),
            legend(),
            "</svg>\n",
        ]
    )


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    Path(sys.argv[2]).write_text(picture(sys.argv[1]), encoding="utf-8")
