// The view of the whole program.

/** A loop is hot if its own cycles are this share of the run. */
const HOT_SHARE = 0.01;
const MAX_HOT_LOOPS = 6;

/** @type {(routine: Routine) => string} */
const hrefOf = (routine) => `#function=${encodeURIComponent(routine.name)}`;

/** @type {() => Routine[]} */
const hottestFirst = () => [...report.functions].sort((a, b) => total(b.cycles) - total(a.cycles));

/** @type {(routine: Routine) => number} */
const mutationCount = (routine) => sum(routine.remarks.map((remark) => (remark.is_mutation ? remark.times : 0)));

/** @type {(routines: Routine[]) => HTMLElement} */
function functionTable(routines) {
  const headings = ["Function", "#Own cycles", "", "#Share", "#With callees", "#Calls", "#Ops a cycle", "#Spills run"];
  const memory = memoryColumns();
  const rows = routines.map((routine) => [
    link(hrefOf(routine), make("code", routine.name)),
    count(total(routine.cycles)),
    stack(routine.cycles, total(routines[0].cycles)),
    percent(total(routine.cycles) / report.cycles),
    count(total(routine.cycles) + routine.callee_cycles),
    count(routine.calls),
    ratio(routine.operations, total(routine.cycles)).toFixed(2),
    count(routine.spills),
    ...memory.map(([, cell]) => cell(routine)),
    count(mutationCount(routine)),
    pressureText(routine.pressure),
  ]);
  return table([...headings, ...memory.map(([heading]) => heading), "#Mutations", "Most live registers"], rows);
}

/** @type {() => HTMLElement} */
const unusedOperations = () => make("p", ...report.unused_operations.flatMap((name) => [make("code", name), " "]));

/** @type {() => HTMLElement} */
function overview() {
  const routines = hottestFirst();
  const loops = loopsThatRan(routines);
  const hot = loops.filter(({ loop }) => total(loop.cycles) >= HOT_SHARE * report.cycles).slice(0, MAX_HOT_LOOPS);
  /** @type {(figure: (routine: Routine) => number) => string} */
  const share = (figure) => percent(sum(routines.map(figure)) / report.cycles);
  const figures = tiles([
    ["cycles", count(report.cycles)],
    ["operations a cycle", (report.operations / report.cycles).toFixed(2)],
    ["in empty bundles", share(({ cycles }) => cycles.empty + cycles.delay)],
    ["in stalls", share(({ cycles }) => total(cycles) - cycles.work - cycles.empty - cycles.delay)],
    ["outside loops", share((it) => total(it.cycles) - sum(it.loops.map((loop) => total(loop.cycles))))],
    ["bytes of code", count(report.code_bytes)],
    ["result", String(report.result)],
  ]);
  const noneHot = make("p.note", `No loop has ${100 * HOT_SHARE}% of the cycles in its own bundles.`);
  return make(
    "main",
    figures,
    make("div.columns", ...usageCards(routines)),
    card("Cycles by function", functionTable(routines)),
    card("What limits the hot loops", ...(hot.length > 0 ? hot.map(loopPanel) : [noneHot])),
    loops.length > 0 && card("Cycles by loop", loopTable(loops)),
    report.unused_operations.length > 0 && card("Operations that this run never used", unusedOperations()),
  );
}

