"""The comparison that the Trace Scheduling-2 paper proposes, and its Table 1."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import geometric_mean

from tables import Table, cells, markdown
from toolchain import MDLC, Failure, Program, Simulation, Workshop, in_parallel, run, simulate

ENGINES = ["list", "trace", "trace-yield", "ts2"]
# Each gives every program another input. One is odd and one even, as `fir` takes its lengths from that.
TRAINING_SEEDS = [0x9E3779B9, 0x7F4A7C16]


@dataclass(frozen=True)
class Measurement:
    """One program's runs with each engine."""

    static: list[Simulation]
    profiled: list[Simulation]


def train(workshop: Workshop, name: str, machine: str) -> list[str | Path]:
    """Profiles the program on the other inputs, and gives the options that use those profiles."""
    options: list[str | Path] = []
    for seed in TRAINING_SEEDS:
        other = workshop.prepare(name, seed=seed)
        simulate(other, machine, ENGINES[0], options=["--profile-out", other.file(".profile")])
        options += ["--profile", other.file(".profile")]
    return options


def measure(workshop: Workshop, program: Program, machine: str) -> Measurement:
    # Kept as mdlc's IR, so that clang runs once for all the engines.
    imported = program.file(".mir")
    run(MDLC, "compile", program.source, "-m", machine, "-e", ENGINES[0], "--emit", "ir", "-o", imported)

    def with_each_engine(options: list[str | Path]) -> list[Simulation]:
        # Branches are counted in the program as imported, so one engine's run tells for all.
        counting: list[str | Path] = [*options, "--profile-out", program.file(".profile")]
        counted = simulate(program, machine, ENGINES[0], imported, counting)
        return [counted, *(simulate(program, machine, engine, imported, options) for engine in ENGINES[1:])]

    return Measurement(with_each_engine([]), with_each_engine(train(workshop, program.name, machine)))


def with_means(names: Sequence[str], rows: Sequence[Sequence[float]]) -> Iterator[tuple[str, Sequence[float]]]:
    yield from zip(names, rows)
    yield "Mean", [geometric_mean(column) for column in zip(*rows)]


def cycles_table(names: Sequence[str], runs: Sequence[Sequence[Simulation]]) -> Table:
    baseline, *others = ENGINES
    table = [["Program", *(f"`{engine}`" for engine in ENGINES), *(f"`{other}` / `{baseline}`" for other in others)]]
    for name, row in with_means(names, [[each.cycles for each in own] for own in runs]):
        table.append([name, *cells(row, ",.0f"), *cells((cycles / row[0] for cycles in row[1:]), ".3f")])
    return table


def predictability(measurement: Measurement) -> list[float]:
    """All in the operations of one run, so that only the prediction differs."""
    static, profiled = measurement.static[0].branches, measurement.profiled[0].branches
    if static is None or profiled is None:
        raise Failure(f"{MDLC} reports no branches with --profile-out")
    counts = [static.executed, static.mispredicted, profiled.mispredicted, static.best_mispredicted]
    return [measurement.static[0].ops / max(count, 1) for count in counts]


def prediction_table(names: Sequence[str], measurements: Sequence[Measurement]) -> Table:
    rows = with_means(names, [predictability(each) for each in measurements])
    heading = ["Program", "Operations / branch", "Static", "Other inputs", "Best"]
    return [heading, *([name, *cells(row, ",.1f")] for name, row in rows)]


def report(workshop: Workshop, programs: Sequence[Program], machine: str) -> str:
    names = [program.name for program in programs]
    measurements = in_parallel(lambda program: measure(workshop, program, machine), programs)
    tables = {
        f"Cycles on `{machine}`, with static probabilities:": cycles_table(names, [m.static for m in measurements]),
        "With profiles from other inputs:": cycles_table(names, [m.profiled for m in measurements]),
        "Operations per mispredicted branch:": prediction_table(names, measurements),
    }
    return "\n\n".join(f"{title}\n\n{markdown(table)}" for title, table in tables.items())
