"""Runs the code of docs/analysis.md, which saves its own pictures: analysis.py FOLDER"""

import doctest
import os
import re
import sys
from pathlib import Path

PAGE = Path(__file__).resolve().parents[2] / "docs/analysis.md"


def main(folder: str) -> None:
    blocks = re.findall(r"^```python\n(.*?)^```", PAGE.read_text("utf-8"), re.DOTALL | re.MULTILINE)
    session = doctest.DocTestParser().get_doctest("\n".join(blocks), {}, PAGE.name, PAGE.name, 0)
    os.environ["MPLBACKEND"] = "agg"
    os.chdir(folder)
    if doctest.DocTestRunner().run(session).failed:
        sys.exit(f"{PAGE.name} does not print what it shows.")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(sys.argv[1])
