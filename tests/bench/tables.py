"""Tables of text, and their Markdown."""

from collections.abc import Iterable

Table = list[list[str]]


def cells(values: Iterable[float], style: str) -> list[str]:
    return [format(value, style) for value in values]


def markdown(table: Table) -> str:
    heading, *body = table
    rule = ["---", *["---:"] * (len(heading) - 1)]
    return "\n".join(f"| {' | '.join(row)} |" for row in [heading, rule, *body])
