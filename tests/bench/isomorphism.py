"""The `iso` engine beside `list`: on each program, and as registers and connections get scarce."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from statistics import geometric_mean

from tables import Table
from toolchain import MDLC, Program, in_parallel, peak_bytes, run

REGISTER_COUNTS = [64, 24, 12]
READ_PORTS = [8, 4, 3]


@dataclass(frozen=True)
class Outcome:
    cycles: int
    blocks: int
    own_blocks: int


def simulate(program: Program, engine: str, machine: Sequence[str | Path]) -> Outcome:
    report = program.file(".json")
    run(MDLC, "run", program.file(".mir"), *machine, "-e", engine, "--stats", report, proof=report)
    stats = json.loads(report.read_text())
    program.check(stats["result"], f"with {engine} on {' '.join(map(str, machine))}")
    blocks, own_blocks = (sum(each[field] for each in stats["functions"]) for field in ["blocks", "own_blocks"])
    return Outcome(stats["cycles"], blocks, own_blocks)


def compare(program: Program, machine: Sequence[str | Path]) -> tuple[Outcome, Outcome]:
    return simulate(program, "list", machine), simulate(program, "iso", machine)


def import_all(programs: Sequence[Program]) -> None:
    """Keeps each as mdlc's IR, so that clang runs once."""
    emit = [MDLC, "compile", "-m", "vex4", "--emit", "ir"]
    in_parallel(lambda program: run(*emit, program.source, "-o", program.file(".mir")), programs)


HEADINGS = ["`list` cycles", "`iso` cycles", "`iso` / `list`", "Blocks matched"]


def summary(pairs: Sequence[tuple[Outcome, Outcome]]) -> list[str]:
    rival, own = (geometric_mean(outcome.cycles for outcome in column) for column in zip(*pairs))
    matched, blocks = sum(iso.own_blocks for _, iso in pairs), sum(iso.blocks for _, iso in pairs)
    return [f"{rival:,.0f}", f"{own:,.0f}", f"{own / rival:.3f}", f"{matched:,} of {blocks:,}"]


def each_program(programs: Sequence[Program]) -> Table:
    import_all(programs)
    pairs = in_parallel(partial(compare, machine=["-m", "vex4"]), programs)
    table = [["Program", *HEADINGS, "Compile ms", "Peak MB"]]
    for program, pair in zip(programs, pairs):
        source, assembly = str(program.file(".mir")), str(program.file(".iso.s"))
        command = [MDLC, "compile", source, "-m", "vex4", "-e", "iso", "-o", assembly]
        seconds, peak = run(*command).seconds, peak_bytes(*command, environment={})
        table.append([program.name, *summary([pair]), f"{seconds * 1e3:,.0f}", f"{peak / 1e6:.0f}"])
    return [*table, ["Mean, or total", *summary(pairs), "", ""]]


def scarcity(programs: Sequence[Program]) -> Table:
    import_all(programs)
    table = [["Registers", "Read ports", *HEADINGS]]
    for registers in REGISTER_COUNTS:
        for ports in READ_PORTS:
            machine = ["-m", Path(__file__).with_name("ports.mdl"), "--set", f"REGISTERS={registers}"]
            pairs = in_parallel(partial(compare, machine=[*machine, "--set", f"READ_PORTS={ports}"]), programs)
            table.append([str(registers), str(ports), *summary(pairs)])
    return table
