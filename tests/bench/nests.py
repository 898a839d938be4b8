"""Wolfe's three ways to order loop transformations, on the nests of examples/nests."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import geometric_mean

from mutation import MAX_CYCLES, statistics
from tables import Table, cells, markdown
from toolchain import MDLC, ROOT, Failure, in_parallel, run

NESTS = ROOT / "examples/nests"
CHOICES = sorted(source.stem for source in NESTS.glob("*.c"))
MACHINES = ["vex4", "hetero", "hexagon"]
STRATEGIES = ["none", "fixed", "exhaustive", "oracle"]
HEADING = ["`none` cycles", *(f"`{strategy}` / `none`" for strategy in STRATEGIES[1:]), "`oracle` / `exhaustive`"]


def cycles(name: str, machine: str, folder: Path) -> list[int]:
    """The cycles of one run of the nest, under each strategy."""
    totals = []
    for passes in (1, 2):
        # Kept as mdlc's IR, so that clang runs once for all the strategies.
        imported = folder / f"{name}.{machine}.{passes}.mir"
        run(MDLC, "compile", NESTS / f"{name}.c", f"-DPASSES={passes}", "-m", machine, "--emit", "ir", "-o", imported)
        flags = ["-m", machine, "--max-cycles", str(MAX_CYCLES)]
        runs = [statistics("run", imported, *flags, "--nests", strategy) for strategy in STRATEGIES]
        for strategy, stats in zip(STRATEGIES, runs):
            if stats["result"] != 0:
                raise Failure(f"{name}.c fails its check on {machine} with `--nests {strategy}`")
        totals.append([int(stats["cycles"]) for stats in runs])
    return [twice - once for once, twice in zip(*totals)]


def row(label: str, counts: Sequence[float]) -> list[str]:
    none, _, exhaustive, oracle = counts
    return [label, f"{none:,.0f}", *cells([*(count / none for count in counts[1:]), oracle / exhaustive], ".3f")]


def means(rows: Sequence[Sequence[float]]) -> list[float]:
    return [geometric_mean(column) for column in zip(*rows)]


def report(names: Sequence[str], machines: Sequence[str], folder: Path) -> Iterator[str]:
    """A table of the nests for each machine, then one of the geometric means."""
    names = names or CHOICES
    summary = {}
    for machine in machines:
        rows = in_parallel(lambda name: cycles(name, machine, folder), names)
        summary[f"`{machine}`"] = means(rows)
        table: Table = [[f"Nest on `{machine}`", *HEADING], *map(row, names, rows)]
        yield markdown(table)
    summary["Mean"] = means(list(summary.values()))
    yield markdown([["Machine", *HEADING], *(row(label, counts) for label, counts in summary.items())])
