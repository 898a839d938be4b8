"""How many inner loops run at their bound, by the remarks of `auto`."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from mutation import LIVERMORE
from tables import Table
from toolchain import MDLC, in_parallel, run

MACHINES = ["vex4", "hexagon", "dsp8"]
REMARK = re.compile(
    r"remark: (?P<place>.*?): the loop of (?P<size>\d+) .* interval of (?P<interval>\d+) against a bound of "
    r"(?P<bound>\d+) [^;(]*(?:; (?P<cause>[^(]*))?(?:\((?P<times>\d+) times\))?$"
)
CAUSES = {"No kernel found": "no shorter", "Moves or spills": "allocation", "Registers": "registers", "Size": "stages"}


@dataclass(frozen=True)
class Loop:
    place: str
    size: int
    at_bound: bool
    cause: str


def loops_of(source: Path, machine: str) -> list[Loop]:
    remarks = run(MDLC, "compile", source, "-m", machine, "--remarks").complaint
    loops: list[Loop] = []
    for found in filter(None, map(REMARK.match, remarks.splitlines())):
        at_bound = int(found["interval"]) <= int(found["bound"])
        loops += [Loop(found["place"], int(found["size"]), at_bound, found["cause"] or "")] * int(found["times"] or 1)
    return loops


def share(loops: Sequence[Loop]) -> str:
    hits = sum(loop.at_bound for loop in loops)
    return f"{hits} of {len(loops)} ({hits / len(loops):.0%})"


def table(corpus: Sequence[Path]) -> Table:
    rows = [["Machine", "Source loops at their bound", "All copies", *CAUSES]]
    for machine in MACHINES:
        found = in_parallel(partial(loops_of, machine=machine), [*corpus, *sorted(LIVERMORE.glob("*.c"))])
        copies = [loop for loops in found for loop in loops]
        # Unrolling leaves a second, smaller loop for the last iterations, and inlining leaves more.
        largest = list({loop.place: loop for loop in sorted(copies, key=lambda loop: loop.size)}.values())
        misses = Counter(name for loop in largest for name, words in CAUSES.items() if words in loop.cause)
        rows.append([f"`{machine}`", share(largest), share(copies), *(str(misses[name]) for name in CAUSES)])
    return rows
