"""The three experiments of section 5 of Novack and Nicolau's Mutation Scheduling paper, on the Livermore loops."""

import json
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import mean
from typing import Any

from tables import Table, cells, markdown
from toolchain import MDLC, ROOT, Failure, in_parallel, run

LIVERMORE = ROOT / "examples/livermore"
LOOPS = range(1, 15)
# `uniform` needs a stack pointer, a link, two results and a preserved register.
REGISTER_COUNTS = range(5, 257)
# Far above any right run, so that a wrong one that never ends fails soon.
MAX_CYCLES = 100_000_000

Flags = tuple[str, ...]
SEQ = ("-e", "seq", "--fast-math")
GRIP = ("-e", "grip", "--fast-math")
MS = ("-e", "ms", "--fast-math")
STRICT_MS = ("-e", "ms")

METHOD = (
    "Speed-ups are over `seq`, in cycles of one call of the kernel, and means are arithmetic. Every engine has "
    "`--fast-math`, which lets `ms` reassociate floats, except in the column that says otherwise. The paper is "
    "Novack and Nicolau's on Mutation Scheduling."
)


@dataclass(frozen=True)
class SpeedUps:
    grip: float
    ms: float

    def cells(self) -> list[str]:
        return cells([self.grip, self.ms, self.ms / self.grip], ".2f")


# The paper's Table 4: its non-mutating compiler, then its mutating one.
TABLE_4 = {
    1: SpeedUps(10.70, 11.92),
    2: SpeedUps(8.93, 8.99),
    3: SpeedUps(5.76, 7.19),
    4: SpeedUps(4.22, 5.06),
    5: SpeedUps(4.61, 6.69),
    6: SpeedUps(4.98, 6.61),
    7: SpeedUps(9.97, 10.06),
    8: SpeedUps(5.92, 9.01),
    9: SpeedUps(2.85, 4.33),
    10: SpeedUps(2.53, 2.84),
    11: SpeedUps(5.04, 5.54),
    12: SpeedUps(9.24, 7.95),
    13: SpeedUps(2.75, 3.46),
    14: SpeedUps(2.53, 3.74),
}


@dataclass(frozen=True)
class Experiment:
    title: str
    machine: Flags
    note: str
    least_registers: bool = False
    published: Mapping[int, SpeedUps] | None = None


EXPERIMENTS = {
    "registers": Experiment(
        "Registers against units: `uniform` with 8 units",
        ("-m", "uniform", "--set", "UNITS=8"),
        "Registers are the fewest with which `seq` compiles the kernel without spills. They include the stack pointer "
        "and the link, and saving a preserved register is not a spill. The paper (section 5.1) reports that mutation "
        "is never worse, is better on all loops but one, and is 2 to 3 times better on 6 of the 14.",
        least_registers=True,
    ),
    "parallelism": Experiment(
        "Parallelism against resources: `uniform`, with 16 units and 64 registers",
        ("-m", "uniform"),
        "The paper (section 5.2) reports that mutation is much better on most loops, often twice as good, and worse "
        "on loop 10.",
    ),
    "specialised": Experiment(
        "Specialised units: `hetero`",
        ("-m", "hetero"),
        "The paper's columns are from its Table 4, for its own compiler and simulator.",
        published=TABLE_4,
    ),
}
CHOICES = [*EXPERIMENTS, *map(str, LOOPS)]


def statistics(command: str, source: Path, *flags: str) -> Any:
    with tempfile.TemporaryDirectory() as folder:
        report = Path(folder) / "stats.json"
        run(MDLC, command, source, *flags, "--stats", report, proof=report)
        return json.loads(report.read_text())


class Loop:
    """A loop as mdlc's IR, so that clang runs once for all the engines. `uniform` and `hetero` share its target."""

    def __init__(self, number: int, folder: Path) -> None:
        self.number = number
        self.source = LIVERMORE / f"loop{number:02}.c"
        self.once, self.twice = (self._import(passes, folder) for passes in (1, 2))

    def _import(self, passes: int, folder: Path) -> Path:
        imported = folder / f"{self.source.stem}.{passes}.mir"
        run(MDLC, "compile", self.source, f"-DPASSES={passes}", "-m", "uniform", "--emit", "ir", "-o", imported)
        return imported

    def kernel_cycles(self, flags: Flags) -> int:
        return self._cycles(self.twice, flags) - self._cycles(self.once, flags)

    def _cycles(self, imported: Path, flags: Flags) -> int:
        stats = statistics("run", imported, *flags, "--max-cycles", str(MAX_CYCLES))
        if stats["result"] != 0:
            raise Failure(f"{self.source.name} fails its check with `{' '.join(flags)}`: it returns {stats['result']}")
        return int(stats["cycles"])

    def least_registers(self, machine: Flags) -> int:
        # Not by bisection, since one more register can bring a spill back.
        for count in REGISTER_COUNTS:
            if self._fits(machine + with_registers(count)):
                return count
        raise Failure(f"`seq` spills in the kernel of {self.source.name} even with {REGISTER_COUNTS[-1]} registers")

    def _fits(self, machine: Flags) -> bool:
        try:
            functions = statistics("compile", self.once, *machine, *SEQ)["functions"]
        except Failure as failure:
            if "too few temporary registers" in str(failure):
                return False
            raise
        return all(each["spills"] == 0 for each in functions if each["name"] == "kernel")


def with_registers(count: int) -> Flags:
    return ("--set", f"REGISTERS={count}")


def speed_up_columns(heading: list[str], rows: Sequence[SpeedUps]) -> Table:
    means = SpeedUps(mean(row.grip for row in rows), mean(row.ms for row in rows))
    return [heading, *(row.cells() for row in [*rows, means])]


def column(heading: str, body: list[str], last: str = "") -> Table:
    return [[cell] for cell in [heading, *body, last]]


def measure(experiment: Experiment, loops: Sequence[Loop]) -> Table:
    parts = [column("Loop", [str(loop.number) for loop in loops], "Mean")]
    machines = dict.fromkeys(loops, experiment.machine)
    if experiment.least_registers:
        counts = in_parallel(lambda loop: loop.least_registers(experiment.machine), loops)
        machines = {loop: experiment.machine + with_registers(count) for loop, count in zip(loops, counts)}
        parts.append(column("Registers", cells(counts, "d")))

    jobs = [(loop, engine) for loop in loops for engine in (MS, STRICT_MS, GRIP, SEQ)]
    cycles = dict(zip(jobs, in_parallel(lambda job: job[0].kernel_cycles(machines[job[0]] + job[1]), jobs)))
    grip, ms, strict = ([cycles[loop, SEQ] / cycles[loop, each] for loop in loops] for each in (GRIP, MS, STRICT_MS))

    parts.append(column("`seq` cycles", cells((cycles[loop, SEQ] for loop in loops), ",d")))
    parts.append(speed_up_columns(["`grip`", "`ms`", "`ms` / `grip`"], list(map(SpeedUps, grip, ms))))
    parts.append(column("`ms` without `--fast-math`", cells(strict, ".2f"), f"{mean(strict):.2f}"))
    if experiment.published:
        heading = ["Paper, non-mutating", "Paper, mutating", "Paper's ratio"]
        parts.append(speed_up_columns(heading, [experiment.published[loop.number] for loop in loops]))
    return [[cell for piece in pieces for cell in piece] for pieces in zip(*parts)]


def report(choices: Sequence[str], folder: Path) -> Iterator[str]:
    """Paragraphs of Markdown for the chosen experiments and loops, with all of either kind if none is chosen."""
    names = [name for name in EXPERIMENTS if name in choices] or list(EXPERIMENTS)
    numbers = [number for number in LOOPS if str(number) in choices] or list(LOOPS)
    loops = in_parallel(lambda number: Loop(number, folder), numbers)
    yield METHOD
    for name in names:
        experiment = EXPERIMENTS[name]
        yield f"### {experiment.title}\n\n{markdown(measure(experiment, loops))}\n\n{experiment.note}"
