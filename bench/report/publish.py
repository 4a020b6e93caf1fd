"""Puts one section's output into the performance page: publish.py SECTION OUTPUT PAGE."""

import sys
from pathlib import Path

import chart


def with_section(page: str, name: str, body: str) -> str:
    """Replaces the text between a section's markers. A new section goes at the end."""
    begin, end = f"<!-- begin {name} -->", f"<!-- end {name} -->"
    if begin not in page and end not in page:
        page += f"\n## {name.capitalize()}\n\n{begin}\n{end}\n"
    before, _, rest = page.partition(begin)
    _, found, after = rest.partition(end)
    if not found:
        sys.exit(f"The page needs {begin} and, after it, {end}.")
    return f"{before}{begin}\n\n{body.strip()}\n\n{end}{after}"


def main(name: str, output: Path, page: Path) -> None:
    body = output.read_text(encoding="utf-8")
    if name == "search":
        image = page.parent / "images" / "performance.svg"
        image.parent.mkdir(exist_ok=True)
        image.write_text(chart.draw(body), encoding="utf-8")
        body = f"![Search times of Carom and its peers](images/{image.name})\n\n{body}"
    page.write_text(with_section(page.read_text(encoding="utf-8"), name, body), encoding="utf-8")


if __name__ == "__main__":
    if len(sys.argv) != 4:
        sys.exit(__doc__)
    main(sys.argv[1], Path(sys.argv[2]), Path(sys.argv[3]))
