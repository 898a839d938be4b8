"""mdlc's generated Hexagon back end beside LLVM's, at each level."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from html import escape
from statistics import geometric_mean

from tables import Table, cells
from toolchain import HEXAGON, MDLC, Program, Workshop

LEVELS = ["1", "2", "3", "s"]
# Runs a command, and gives its seconds.
Timer = Callable[..., float]


@dataclass(frozen=True)
class Result:
    packets: int
    code_bytes: int
    seconds: float


@dataclass(frozen=True)
class Comparison:
    name: str
    ours: Result
    rival: Result

    @property
    def ratios(self) -> list[float]:
        ours, rival = self.ours, self.rival
        return [ours.packets / rival.packets, ours.code_bytes / rival.code_bytes, ours.seconds / rival.seconds]


def compare(workshop: Workshop, program: Program, level: str, timer: Timer) -> Comparison:
    """The rival of -Os is clang's -Os. That of the others is -O2 or -O3, whichever runs fewer packets."""

    def measure(label: str, *command: str) -> Result:
        assembly = program.file(f".hexagon.{label}.s")
        seconds = timer(*command, program.source, "-o", assembly)
        emulation = workshop.emulate(program, HEXAGON, assembly)
        return Result(emulation.packets, emulation.code_bytes, seconds)

    rivals = [measure(own, *HEXAGON.clang, f"-{own}", "-S") for own in (["Os"] if level == "s" else ["O2", "O3"])]
    ours = measure("mdlc", MDLC, "compile", "-m", "hexagon", f"-O{level}")
    return Comparison(program.name, ours, min(rivals, key=lambda rival: rival.packets))


def mean_ratios(comparisons: Sequence[Comparison]) -> list[float]:
    return [geometric_mean(column) for column in zip(*(each.ratios for each in comparisons))]


def each_program(comparisons: Sequence[Comparison]) -> Table:
    table = [["Program", "`mdlc` packets", "clang packets", "Packets / clang's", "Size / clang's", "Time / clang's"]]
    for each in comparisons:
        table.append([each.name, *cells([each.ours.packets, each.rival.packets], ","), *cells(each.ratios, ".2f")])
    return [*table, ["Mean", "", "", *cells(mean_ratios(comparisons), ".3f")]]


def each_level(levels: dict[str, list[Comparison]]) -> Table:
    table = [["Level", "Packets / clang's", "Size / clang's", "Time / clang's", "Loses on"]]
    for level, comparisons in levels.items():
        lost = [each.name for each in comparisons if each.ratios[1 if level == "s" else 0] > 1]
        table.append([f"`-O{level}`", *cells(mean_ratios(comparisons), ".3f"), ", ".join(lost)])
    return table


def plot(comparisons: Sequence[Comparison]) -> str:
    """An SVG with a bar for each program's packets, and a line at LLVM's."""
    left, unit, row = 90, 400, 20
    ranked = sorted(comparisons, key=lambda each: each.ratios[0])
    width, height = left + round(unit * max(1, ranked[-1].ratios[0])) + 60, row * (len(ranked) + 2)
    parts = [f'<rect width="{width}" height="{height}" fill="white"/>']
    for number, each in enumerate(ranked, 1):
        ratio, top = each.ratios[0], row * number + 8
        colour, end = "#2b6cb0" if ratio <= 1 else "#c05621", left + round(unit * ratio)
        parts.append(f'<text x="{left - 8}" y="{top + 12}" text-anchor="end">{escape(each.name)}</text>')
        parts.append(f'<rect x="{left}" y="{top}" width="{end - left}" height="{row - 4}" fill="{colour}"/>')
        parts.append(f'<text x="{end - 4}" y="{top + 12}" text-anchor="end" fill="white">{ratio:.2f}</text>')
    parts.append(f'<path d="M{left + unit} {row + 2}V{height - 6}" stroke="black"/>')
    parts.append(f'<text x="{left}" y="{row - 4}">Packets that mdlc\'s code runs, beside LLVM\'s</text>')
    parts.append(f'<text x="{left + unit}" y="{row - 4}" text-anchor="middle">LLVM</text>')
    frame = f'xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" font-family="sans-serif" font-size="12"'
    return "\n".join([f"<svg {frame}>", *parts, "</svg>", ""])
