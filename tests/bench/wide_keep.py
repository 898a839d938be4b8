"""Leaves a tuning program's files in a folder, for finding out where its packets go.

    PROGRAM/FILE.c                          each preprocessed file
    PROGRAM/FILE.mdlc.s, FILE.clang.s       each side's assembly; clang's is that of the best rival
    PROGRAM/mdlc.elf, clang.elf             the executables, which print their result and packets under QEMU
    PROGRAM/mdlc.profile, clang.profile     the packets, or instructions, that each function ran
    PROGRAM/mdlc.listing, clang.listing     the functions that ran, hottest first, with a count beside each packet
"""

import re
import shutil
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from toolchain import run
from wide_build import Builder, Compiler
from wide_corpus import Program

FUNCTION = re.compile(r"[0-9a-f]+ <([^.].*)>:")
INSTRUCTION = re.compile(r" *([0-9a-f]+):\s")


@dataclass
class Function:
    name: str
    steps: int = 0
    lines: list[str] = field(default_factory=list)


def hottest_first(executable: Path, counts: Mapping[int, int]) -> list[Function]:
    functions: list[Function] = []
    for line in run("llvm-objdump-19", "-d", "--no-show-raw-insn", executable).output.decode().splitlines():
        if heading := FUNCTION.fullmatch(line):
            functions.append(Function(heading[1]))
        elif instruction := INSTRUCTION.match(line):
            count = counts.get(int(instruction[1], 16), 0)
            functions[-1].steps += count
            functions[-1].lines.append(f"{count or '':>9} {line}\n")
    return sorted((each for each in functions if each.steps), key=lambda each: -each.steps)


def keep(builder: Builder, program: Program, sides: Mapping[str, Compiler], root: Path) -> None:
    assert not program.is_blind, "nobody reads the assembly of a blind program"
    folder = root / program.name
    folder.mkdir(parents=True, exist_ok=True)
    for side, compiler in sides.items():
        objects = []
        for unit in builder.units(program, compiler.target):
            compiled = builder.compiled(unit, compiler, is_blind=False)
            shutil.copy(unit.source, folder)
            shutil.copy(compiled / "code.s", folder / f"{unit.name}.{side}.s")
            objects.append(compiled / "code.o")
        executable = folder / f"{side}.elf"
        builder.link(objects, compiler.target, executable)
        functions = hottest_first(executable, builder.execution_counts(executable, compiler.target)[1])
        (folder / f"{side}.profile").write_text("".join(f"{each.steps:>9} {each.name}\n" for each in functions))
        listings = (f"{each.name}: {each.steps}\n{''.join(each.lines)}\n" for each in functions)
        (folder / f"{side}.listing").write_text("".join(listings))
