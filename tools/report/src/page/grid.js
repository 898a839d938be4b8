// A function's schedule: a row for each bundle, and a column for each instance of a unit.

/** The browser lays out only the chunks in sight. */
const CHUNK_ROWS = 64;
/** Longer operations are cut, and are whole in their tooltips. */
const MAX_CELL_CHARS = 30;

/** @type {[role: string, name: string][]} */
const ROLES = [
  ["compute", "compute"],
  ["memory", "load or store"],
  ["jump", "jump or call"],
  ["spill", "spill or reload"],
  ["glue", "copy or frame"],
  ["held", "unit also held"],
  ["compute.recurs", "on the recurrence"],
];

/** @type {() => HTMLElement} */
const gridLegend = () => make("div.legend", ...ROLES.map(([role, name]) => make(`span.op.${role}`, name)));

/** From the innermost outwards.
 * @type {(routine: Routine, row: Row) => number[]} */
function loopsAround(routine, row) {
  const loops = [];
  for (let at = row.within ?? null; at !== null; at = routine.loops[at].parent) loops.push(at);
  return loops;
}

/** The columns that a function uses, each with the characters that it needs.
 * @type {(routine: Routine) => Map<number, number>} */
function usedColumns(routine) {
  const widths = new Map();
  for (const [column, , text] of routine.rows.flatMap((row) => row.cells)) {
    const known = widths.get(column) ?? report.columns[column].length;
    widths.set(column, Math.max(known, Math.min(text.length, MAX_CELL_CHARS)));
  }
  return new Map([...widths].sort((a, b) => a[0] - b[0]));
}

/** The figures that stay in sight beside a row.
 * @type {(row: Row, at: number, depth: number, hottest: number, banks: number[], showsStalls: boolean) => HTMLElement} */
function gutter(row, at, depth, hottest, banks, showsStalls) {
  const runs = styled(make("span.heat", SHORT_NUMBER.format(row.issues)), "--heat", ratio(row.issues, hottest));
  const mean = row.cycles / row.issues - 1;
  const stall = make("span.stall", row.stalls ? mean.toFixed(mean < 10 ? 1 : 0) : "");
  const live = banks.map((bank) =>
    styled(make("span.live", String(row.live[bank])), "--full", row.live[bank] / report.banks[bank].count),
  );
  return make(
    "div.gutter",
    styled(make("span.nest"), "--depth", depth),
    row.label ? make("b", row.label) : make("span", String(at)),
    titled(runs, `${count(row.issues)} issues, ${count(row.cycles)} cycles`),
    showsStalls && titled(stall, row.stalls ? `Cycles of stall in all: ${row.stalls}` : ""),
    ...live,
  );
}

/** Gives the pane, the element of each row, and the operations of each line.
 * @type {(routine: Routine) => [HTMLElement, HTMLElement[], Map<string, HTMLElement[]>]} */
function gridPane(routine) {
  const columns = usedColumns(routine);
  const tracks = new Map([...columns.keys()].map((column, at) => [column, at + 2]));
  const banks = [...report.banks.keys()].filter((bank) => routine.pressure[bank] > 0);
  const hottest = most(routine.rows.map((row) => row.issues));
  const showsStalls = routine.rows.some((row) => row.stalls);
  const operations = new Map();
  const rows = routine.rows.map((row, at) => {
    const element = make("div.row", gutter(row, at, loopsAround(routine, row).length, hottest, banks, showsStalls));
    element.classList.toggle("cold", row.issues === 0);
    element.classList.toggle("entered", row.label !== undefined);
    for (const [column, role, text, place] of row.cells) {
      const cell = styled(make(`span.op.${role}`, text), "grid-column", tracks.get(column) ?? "auto");
      element.append(titled(cell, `${text}\n${placeName(place)}`));
      if (!place) continue;
      const key = (cell.dataset.place = String(place));
      if (!operations.has(key)) operations.set(key, []);
      operations.get(key).push(cell);
    }
    if (row.cells.length === 0) element.append(make("span.nothing", row.is_delay_slot ? "empty delay slot" : "empty"));
    return element;
  });
  const bankHeads = banks.map((at) => {
    const bank = report.banks[at];
    return titled(make("span", bank.name.split("..")[0]), `Live registers in ${bank.name}, of ${bank.count}`);
  });
  const figures = ["", "bundle", "runs", ...(showsStalls ? ["stall"] : [])].map((name) => make("span", name));
  const names = [...columns.keys()].map((column) => make("span", report.columns[column]));
  const sheet = make("div.sheet", make("div.row.head", make("div.gutter", ...figures, ...bankHeads), ...names));
  for (let first = 0; first < rows.length; first += CHUNK_ROWS) {
    const chunk = rows.slice(first, first + CHUNK_ROWS);
    sheet.append(styled(make("div.chunk", ...chunk), "--rows", chunk.length));
  }
  const widths = [...columns.values()].map((characters) => characters + 2);
  styled(sheet, "--figures", banks.length + Number(showsStalls));
  styled(sheet, "--characters", sum(widths));
  styled(sheet, "--columns", widths.map((width) => `${width}fr`).join(" ") || "1fr");
  return [make("div.pane.grid", sheet), rows, operations];
}

