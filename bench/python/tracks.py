"""Times find_encounters beside pymeos, and prints Markdown.

FILE is a CSV file with the columns id, t, x and y, or has rows of "t id x y" and no header, as the
ETH and UCY recordings do. Its times count as seconds.
"""

import argparse
import sys
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import carom
import numpy as np
import pandas as pd  # type: ignore[import-untyped, import-not-found, unused-ignore]
from timing import best_times

PEDESTRIANS = 415
SAMPLES = 22_000


def pedestrians() -> Any:
    """People who cross a square of 15 m in 216 s, filmed every 0.4 s. Rows are in time order."""
    rng = np.random.default_rng(1)
    lengths = 10 + rng.multinomial(SAMPLES - 10 * PEDESTRIANS, rng.dirichlet([4] * PEDESTRIANS))
    walks = []
    for person, length in enumerate(lengths):
        angles = rng.uniform(0, 2 * np.pi) + np.array([0, np.pi + rng.uniform(-1.5, 1.5)])
        start, end = 7.5 * np.column_stack([np.cos(angles), np.sin(angles)])
        x, y = (np.linspace(start, end, length) + rng.normal(0, 0.04, (length, 2)).cumsum(0)).T
        frames = rng.integers(540 - length) + np.arange(length)
        walks.append(pd.DataFrame({"id": person, "t": frames * 0.4, "x": x, "y": y}))
    return pd.concat(walks).sort_values("t", kind="stable", ignore_index=True)


def read(path: Path) -> Any:
    # pandas' own parser has not always given the nearest double.
    nearest = dict.fromkeys("txy", float)
    if "," in path.read_text("utf-8").partition("\n")[0]:
        return pd.read_csv(path, converters=nearest)
    return pd.read_csv(path, sep=r"\s+", names=["t", "id", "x", "y"], converters=nearest)


class Meos:
    """The tracks as MEOS's sequences, which are built here and not timed.

    It calls the C functions through pymeos's own cffi module, which is quicker than its classes.
    """

    def __init__(self, frame: Any, reach: float) -> None:
        import pymeos  # type: ignore[import-untyped, import-not-found, unused-ignore]
        from _meos_cffi import ffi, lib  # type: ignore[import-untyped, import-not-found, unused-ignore]

        pymeos.pymeos_initialize("UTC")
        self.lib, self.reach = lib, reach
        self.ids, self.sequences, lows, highs = [], [], [], []
        for name, track in frame.sort_values("t").groupby("id"):
            t, x, y = (np.array(track[column], np.float64) for column in "txy")
            microseconds = np.rint(t * 1e6).astype(np.int64)
            columns = ffi.from_buffer("double[]", x), ffi.from_buffer("double[]", y), ffi.NULL
            times = ffi.from_buffer("TimestampTz[]", microseconds)
            sequence = lib.tpointseq_make_coords(
                *columns, times, len(t), 0, False, True, True, lib.LINEAR, True
            )
            self.ids.append(name)
            self.sequences.append(ffi.cast("Temporal *", sequence))
            lows.append((t[0], x.min(), y.min()))
            highs.append((t[-1], x.max() + reach, y.max() + reach))
        self.lows, self.highs = np.array(lows).T.copy(), np.array(highs).T.copy()

    def candidates(self) -> list[list[int]]:
        """The pairs whose bounding boxes meet, in space and in time."""
        before = np.logical_and.reduce(self.lows[:, :, None] <= self.highs[:, None, :])
        return list(np.argwhere(np.triu(before & before.T, 1)).tolist())

    def pairs(self) -> set[frozenset[Any]]:
        """It asks only whether each pair is ever within reach, which is less than Carom tells."""
        within, tracks, reach = self.lib.edwithin_tgeo_tgeo, self.sequences, self.reach
        return {
            frozenset((self.ids[a], self.ids[b]))
            for a, b in self.candidates()
            if within(tracks[a], tracks[b], reach) == 1
        }


def scene_row(name: str, frame: Any, radius: float, rounds: int, with_peer: bool) -> str:
    def encounters() -> carom.Table[carom.Encounter]:
        return carom.find_encounters(frame, r=radius)

    found = encounters()
    pairs = {frozenset((encounter.a, encounter.b)) for encounter in found}
    row = f"| {name} | {frame.id.nunique():,} | {len(frame):,} | {len(found):,} | {len(pairs):,} "
    if not with_peer:
        return row + f"| {best_times({0: encounters}, rounds)[0] * 1e3:.3g} | | |"
    peer = Meos(frame, 2 * radius)
    if differing := pairs ^ peer.pairs():
        sys.exit(
            f"pymeos and Carom differ in {name}, on the pairs {sorted(map(sorted, differing))}."
        )
    ours, theirs = best_times({"ours": encounters, "theirs": peer.pairs}, rounds).values()
    return row + f"| {ours * 1e3:.3g} | {theirs * 1e3:.3g} | {theirs / ours:.0f}× |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", nargs="?", type=Path, metavar="FILE")
    parser.add_argument("--radius", type=float, default=0.25)
    parser.add_argument(
        "--quick", action="store_true", help="one round, and pymeos only if it is there"
    )
    arguments = parser.parse_args()
    with_peer = not arguments.quick or find_spec("pymeos") is not None
    scenes = {"Synthetic": pedestrians()}
    if arguments.file:
        scenes[arguments.file.name] = read(arguments.file)

    print("\n### Encounters between pedestrians, ms\n")
    if with_peer:
        print(
            "Carom starts from a data frame, and finds every encounter with its times and gap.\n"
            f"pymeos {version('pymeos')} only tells which pairs meet, by `edwithin_tgeo_tgeo` on "
            "those whose boxes\nmeet in space and time. Building its sequences is not timed. "
            "The run fails if the pairs differ.\n"
        )
    print(
        "| Scene | Tracks | Samples | Encounters | Pairs "
        "| `find_encounters` | pymeos | pymeos ÷ Carom |"
    )
    print("| --- | --: | --: | --: | --: | --: | --: | --: |")
    for name, frame in scenes.items():
        print(scene_row(name, frame, arguments.radius, 1 if arguments.quick else 15, with_peer))


if __name__ == "__main__":
    main()
