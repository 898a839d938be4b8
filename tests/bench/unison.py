"""The table of the Unison paper: `cp` against the heuristic that it starts from, with its proofs and its cost."""

import json
import os
import subprocess
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from statistics import geometric_mean, mean

from tables import Table, markdown
from toolchain import MDLC, Failure, Program

MACHINES = ("hexagon", "mips32")
SMALL, LARGE = 100, 1000


@dataclass(frozen=True)
class Function:
    ops: int
    cost: float
    lower_bound: float
    optimal: bool
    blocks: int
    own_blocks: int

    @property
    def gap(self) -> float:
        """As in the paper, over the lower bound."""
        return self.cost / self.lower_bound - 1 if self.lower_bound else float(self.cost > 0)


@dataclass(frozen=True)
class Result:
    functions: dict[str, Function]
    cycles: int
    code_bytes: int
    seconds: float
    peak_bytes: int


def measure(program: Program, machine: str, *flags: str) -> Result:
    """Compiles and simulates with `cp`. The time and the memory are those of the whole command."""
    report = program.file(".cp.json")
    report.unlink(missing_ok=True)
    command = [MDLC, "run", str(program.source), "-m", machine, "-e", "cp", *flags, "--stats", str(report)]
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True) as process:
        complaint = process.stderr.read() if process.stderr else ""
        _, _, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    if not report.exists():
        raise Failure(f"`{' '.join(command)}` failed\n{complaint.rstrip()}")
    stats = json.loads(report.read_text())
    program.check(stats["result"], f"on {machine} with cp")
    functions = {
        own["name"]: Function(*(own[key] for key in Function.__dataclass_fields__)) for own in stats["functions"]
    }
    return Result(functions, stats["cycles"], stats["code_bytes"], seconds, 1024 * usage.ru_maxrss)


def percent(values: Sequence[float]) -> str:
    return f"{mean(values):.1%}" if values else "-"


def row(name: str, pairs: Sequence[tuple[Result, Result]]) -> list[str]:
    """Each pair has the heuristic's result and the solver's."""
    functions = [(old.functions[key], own) for old, new in pairs for key, own in new.functions.items()]
    small = [own for _, own in functions if own.ops <= SMALL]
    return [
        name,
        f"{geometric_mean([old.cost / own.cost for old, own in functions if own.cost]) - 1:.1%}",
        f"{geometric_mean([old.cycles / new.cycles for old, new in pairs]) - 1:.1%}",
        f"{sum(own.optimal for own in small)} of {len(small)}",
        percent([own.gap for _, own in functions if own.ops <= LARGE]),
        f"{sum(own.own_blocks for _, own in functions) / sum(own.blocks for _, own in functions):.0%}",
        f"{geometric_mean([new.code_bytes / old.code_bytes for old, new in pairs]) - 1:+.1%}",
        f"{max(new.seconds for _, new in pairs):.1f}",
        f"{max(new.peak_bytes for _, new in pairs) / 2**20:.0f}",
    ]


def report(programs: Sequence[Program], machines: Sequence[str], budget: int | None, objective: str) -> Iterator[str]:
    goal, limit = ("--objective", objective), () if budget is None else ("--budget", str(budget))
    for machine in machines:
        pairs = [(measure(p, machine, *goal, "--budget", "0"), measure(p, machine, *goal, *limit)) for p in programs]
        heading = [f"`{machine}`", "Estimated gain", "Simulated speed-up", f"Optimal, up to {SMALL} ops"]
        table: Table = [[*heading, f"Mean gap, up to {LARGE:,} ops", "Own blocks", "Size", "Seconds", "MiB"]]
        table += [row(program.name, [pair]) for program, pair in zip(programs, pairs)]
        yield markdown([*table, row("All", pairs)])
