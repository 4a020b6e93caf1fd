"""Checks that each relative link in the Markdown pages leads to a file, and to a heading in it."""

import re
import tempfile
import unittest
from collections import Counter
from pathlib import Path
from urllib.parse import unquote

ROOT = Path(__file__).resolve().parents[2]
PAGES = ("README.md", "docs/*.md", "examples/*/README.md", "bindings/*/README.md")

CODE_BLOCK = re.compile(r"^ *```.*?^ *```$", re.MULTILINE | re.DOTALL)
CODE_SPAN = re.compile(r"`[^`]*`")
HEADING = re.compile(r"^#+ (.*)$", re.MULTILINE)
# The target of [text](target), of a definition "[name]: target", or of an HTML tag.
LINK = re.compile(r'(?:\]\(|^\[[^\]]+\]: +|\b(?:src|href)=")([^\s")]+)', re.MULTILINE)
URL_SCHEME = re.compile(r"[a-z]+:")


def prose_of(page):
    return CODE_BLOCK.sub("", page.read_text(encoding="utf-8"))


def anchors_of(page):
    """GitHub's anchors: lower case, without punctuation, and numbered if a heading repeats."""
    seen = Counter()
    for heading in HEADING.findall(prose_of(page)):
        words = re.sub(r"\]\([^)]*\)", "", heading).strip().lower()
        anchor = re.sub(r"[^\w\- ]", "", words).replace(" ", "-")
        yield f"{anchor}-{seen[anchor]}" if seen[anchor] else anchor
        seen[anchor] += 1


def broken_links(page):
    for link in LINK.findall(CODE_SPAN.sub("", prose_of(page))):
        if URL_SCHEME.match(link):
            continue
        path, _, anchor = unquote(link).partition("#")
        target = page.parent / path if path else page
        if not target.exists():
            yield link
        elif anchor and target.suffix == ".md" and anchor not in anchors_of(target):
            yield link


class Links(unittest.TestCase):
    def test_every_relative_link_resolves(self):
        for pattern in PAGES:
            pages = sorted(ROOT.glob(pattern))
            self.assertTrue(pages, f"no page matches {pattern}")
            for page in pages:
                with self.subTest(page=str(page.relative_to(ROOT))):
                    self.assertEqual(list(broken_links(page)), [])

    def test_a_missing_file_or_heading_is_found(self):
        with tempfile.TemporaryDirectory() as folder:
            page = Path(folder, "page.md")
            page.write_text(
                "# 1. Why `this`?\n## Twice\n## Twice\n```sh\n# comment\n[a](in-code)\n```\n"
                "[a](#1-why-this) [b](page.md#twice-1) [c](https://example.org) `d[i](x)`\n"
                "[e](#comment) ![f](gone.svg) [g](page.md#twice-2)\n",
                encoding="utf-8",
            )
            self.assertEqual(list(broken_links(page)), ["#comment", "gone.svg", "page.md#twice-2"])


if __name__ == "__main__":
    unittest.main()
