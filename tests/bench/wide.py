"""The benchmarks of the wide corpus. docs/reference/benchmarks.md gives the method.

Each has a table with a row for each program, and a summary with a row for each set. A program that mdlc refuses or gets
wrong keeps its row, and makes the benchmark fail once the others are measured.
"""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from statistics import geometric_mean

import wide_keep
from store import Store
from tables import Table, cells, markdown
from toolchain import HEXAGON, MDLC, ROOT, Failure, in_parallel
from wide_build import Builder, Compiler, Measurement, clang_compiler, mdlc_compiler
from wide_corpus import SETS, Program

SUMMARIES = {
    "wide": "The wide corpus on Hexagon: packets, size and compile time, beside the best clang",
    "wide-rv32": "The same on RV32, in executed instructions",
    "wide-cycles": "The wide corpus's cycles on vex4 and dsp8, beside those of another mdlc",
    "wide-effort": "On the wide corpus, -O3 beside -O2, and `auto` beside the best of list, ts2 and ms",
    "wide-vectors": "On the wide corpus, the code with the vectoriser beside that without",
}
CYCLES_MACHINES = ["vex4", "dsp8"]
EFFORT_MACHINES = ["hexagon", "vex4", "dsp8", "rv32"]
NAMED_ENGINES = ["list", "ts2", "ms"]


@dataclass(frozen=True)
class Ratio:
    heading: str
    # A program loses if its ratio is higher by more than this. Without a margin, the summary has only the mean.
    margin: float | None = None


@dataclass(frozen=True)
class Row:
    facts: list[str]
    ratios: list[float]


class Suite:
    """The chosen programs, and what has failed so far."""

    def __init__(self, programs: Sequence[Program], scratch: Path) -> None:
        lasting = Path(os.environ.get("MDLC_WIDE", ROOT / "target/wide")).resolve()
        self.builder = Builder(Store(lasting), Store(scratch))
        self.programs = programs
        self.failures: list[str] = []

    def emulate(self, program: Program, compiler: Compiler) -> Measurement:
        return self.builder.checked(program, self.builder.emulate(program, compiler))

    def simulate(self, program: Program, compiler: Compiler) -> Measurement:
        return self.builder.checked(program, self.builder.simulate(program, compiler))

    def report(self, title: str, facts: list[str], ratios: list[Ratio], measure: Callable[[Program], Row]) -> None:
        def attempt(program: Program) -> Row | None:
            try:
                return measure(program)
            except Failure as failure:
                print(f"{program.name} on {title} failed: {failure}", file=sys.stderr, flush=True)
                self.failures.append(f"{program.name} on {title}")
                return None

        # The programs of a code base share files, so side by side they would only wait for each other.
        groups = [list(group) for _, group in groupby(self.programs, lambda program: program.base)]
        rows = {}
        for measured in in_parallel(lambda group: {program: attempt(program) for program in group}, groups):
            rows.update(measured)
        print(f"## {title}\n\n{markdown(each_program(rows, facts, ratios))}\n", flush=True)
        if ratios:
            print(f"{markdown(each_set(rows, ratios))}\n", flush=True)


def each_program(rows: dict[Program, Row | None], facts: list[str], ratios: list[Ratio]) -> Table:
    table = [["Program", "Set", *facts, *(ratio.heading for ratio in ratios)]]
    for program in sorted(rows, key=lambda program: (program.is_blind, program.name)):
        row = rows[program]
        figures = [*row.facts, *cells(row.ratios, ".3f")] if row else ["failed"] * (len(facts) + len(ratios))
        table.append([program.name, program.base.set_name, *figures])
    return table


def each_set(rows: dict[Program, Row | None], ratios: list[Ratio]) -> Table:
    table = [["Set", "Programs"]]
    for ratio in ratios:
        table[0].append(ratio.heading)
        if ratio.margin:
            table[0] += [f"Over {1 + ratio.margin:.2f}", "Worst"]
    for set_name in SETS:
        members = [program for program in rows if program.base.set_name == set_name]
        measured = {program.name: row.ratios for program in members if (row := rows[program])}
        if not measured:
            continue
        line = [set_name, str(len(members)) if len(measured) == len(members) else f"{len(measured)} of {len(members)}"]
        for column, ratio in enumerate(ratios):
            values = {name: own[column] for name, own in measured.items()}
            line.append(f"{geometric_mean(values.values()):.3f}")
            if ratio.margin:
                losses = sum(value > 1 + ratio.margin for value in values.values())
                worst = max(values, key=values.__getitem__)
                line += [str(losses), f"{values[worst]:.3f} ({worst})"]
        table.append(line)
    return table


def best_rival(suite: Suite, program: Program, rivals: Sequence[Compiler]) -> tuple[Compiler, Measurement]:
    """The one that runs the fewest packets or instructions, among those whose code is right."""
    right = []
    for rival in rivals:
        try:
            right.append((rival, suite.emulate(program, rival)))
        except Failure as failure:
            print(f"{program.name}: {rival.label} is left out: {failure}", file=sys.stderr, flush=True)
    if not right:
        raise Failure("no rival's code is right")
    return min(right, key=lambda pair: pair[1].steps)


def beside_clang(suite: Suite, machine: str, other_clangs: Sequence[str], keep: Path | None) -> None:
    mdlc = mdlc_compiler(MDLC, machine)
    rivals = [clang_compiler(clang, mdlc.target, level) for clang in ["clang-19", *other_clangs] for level in "23"]

    def measure(program: Program) -> Row:
        rival, theirs = best_rival(suite, program, rivals)
        if keep and not program.is_blind:
            wide_keep.keep(suite.builder, program, {"clang": rival, "mdlc": mdlc}, keep)
        ours = suite.emulate(program, mdlc)
        ratios = [
            ours.steps / theirs.steps,
            ours.code_bytes / theirs.code_bytes,
            ours.compile_seconds / theirs.compile_seconds,
        ]
        return Row([rival.label, f"{ours.steps:,}", f"{theirs.steps:,}"], ratios)

    steps = "packets" if mdlc.target == HEXAGON else "instructions"
    columns = [Ratio(f"{steps.capitalize()} / rival's", 0.02), Ratio("Size / rival's"), Ratio("Time / rival's")]
    suite.report(machine, ["Rival", f"`mdlc` {steps}", f"Rival's {steps}"], columns, measure)


def cycles(suite: Suite, machine: str, baseline: str | None) -> None:
    compilers = [mdlc_compiler(binary, machine) for binary in (MDLC, baseline) if binary]

    def measure(program: Program) -> Row:
        counts = [suite.simulate(program, compiler).steps for compiler in compilers]
        return Row(cells(counts, ","), [counts[0] / counts[1]] if baseline else [])

    if baseline:
        suite.report(machine, ["Cycles", "Baseline's cycles"], [Ratio("Cycles / baseline's", 0.02)], measure)
    else:
        suite.report(machine, ["Cycles"], [], measure)


def effort(suite: Suite, machine: str) -> None:
    default = mdlc_compiler(MDLC, machine)
    hardest = mdlc_compiler(MDLC, machine, ["-O3"])
    engines = {engine: mdlc_compiler(MDLC, machine, ["-e", engine]) for engine in NAMED_ENGINES}
    execute = suite.emulate if machine == "hexagon" else suite.simulate

    def measure(program: Program) -> Row:
        usual = execute(program, default).steps
        named = {engine: execute(program, compiler).steps for engine, compiler in engines.items()}
        best = min(named, key=named.__getitem__)
        return Row([f"{usual:,}", f"`{best}`"], [execute(program, hardest).steps / usual, usual / named[best]])

    facts = ["Packets" if machine == "hexagon" else "Cycles", "Best named engine"]
    suite.report(machine, facts, [Ratio("`-O3` / `-O2`", 0.03), Ratio("`auto` / best named", 0.05)], measure)


def vectors(suite: Suite, machine: str) -> None:
    compilers = [mdlc_compiler(MDLC, machine, options) for options in ([], ["--no-vectorise"])]
    execute = suite.emulate if machine == "hexagon" else suite.simulate

    def measure(program: Program) -> Row:
        packed, scalar = (execute(program, compiler) for compiler in compilers)
        ratios = [
            packed.steps / scalar.steps,
            packed.code_bytes / scalar.code_bytes,
            packed.compile_seconds / scalar.compile_seconds,
        ]
        return Row([f"{packed.steps:,}"], ratios)

    steps = "Packets" if machine == "hexagon" else "Cycles"
    columns = [Ratio(f"{steps} / scalar", 0.02), Ratio("Size / scalar", 0.15), Ratio("Time / scalar", 0.25)]
    suite.report(machine, [steps], columns, measure)
