// The view of one function. It is built only when it is opened.

/** What stays in sight above a row or a line that is scrolled to: the pane's heading and two rows. */
const LEAD_PIXELS = 60;

/** @typedef {{element: HTMLElement, showLoop: (loop: ?number) => void}} FunctionView */

/** @type {(pane: HTMLElement, element: HTMLElement) => void} */
function scrollWithin(pane, element) {
  pane.scrollTop += element.getBoundingClientRect().top - pane.getBoundingClientRect().top - LEAD_PIXELS;
}

/** @type {(pane: HTMLElement, element: HTMLElement) => void} */
function bringIntoSight(pane, element) {
  const [inner, outer] = [element.getBoundingClientRect(), pane.getBoundingClientRect()];
  if (inner.top < outer.top + LEAD_PIXELS || inner.bottom > outer.bottom - LEAD_PIXELS) scrollWithin(pane, element);
}

/** @type {(root: HTMLElement, name: string, elements: Element[]) => void} */
function markOnly(root, name, elements) {
  for (const old of root.querySelectorAll(`.${name}`)) old.classList.remove(name);
  for (const element of elements) element.classList.add(name);
}

/** @type {(title: string, remarks: Remark[]) => HTMLElement} */
function remarkCard(title, remarks) {
  const rows = remarks.map(({ place, text, times }) => {
    const button = make("button", placeName(place));
    button.dataset.place = String(place);
    return [place ? button : "", count(times), make("span.wraps", ...prose(text))];
  });
  return card(title, rows.length > 0 ? table(["Line", "#Times", "Decision"], rows) : make("p.note", "None."));
}

/** @type {(routine: Routine) => HTMLElement} */
function functionHeading(routine) {
  const cycles = total(routine.cycles);
  const facts = [
    `${count(cycles)} cycles, ${percent(cycles / report.cycles)} of the run`,
    `${count(routine.calls)} call${routine.calls === 1 ? "" : "s"}`,
    `${ratio(routine.operations, cycles).toFixed(2)} operations a cycle`,
    `${count(routine.rows.length)} bundles`,
    routine.engine ? `scheduled by ${routine.engine}` : "from assembly or an image",
  ];
  return make("div.title", make("h1", routine.name), make("p.note", facts.join(" · ")));
}

/** @type {(routine: Routine) => HTMLElement} */
function registerCard(routine) {
  const bars = meters(
    report.banks.map(({ name, count: all }, at) => {
      return [make("code", name), routine.pressure[at] / all, `${routine.pressure[at]} of ${all}`];
    }),
  );
  const written = routine.rows.flatMap((row) => row.cells).filter(([, role]) => role === "spill").length;
  const spills = `Spills and reloads: ${count(written)} in the code, ${count(routine.spills)} run.`;
  return card("Most live registers", bars, routine.engine !== null && make("p.note", spills));
}

/** @type {(routine: Routine) => FunctionView} */
function functionView(routine) {
  const costs = lineCosts(routine);
  const [source, lines] = sourcePane(routine, costs);
  const [grid, rows, operations] = gridPane(routine);
  const loops = loopsThatRan([routine]);
  const chips = loops.map(({ loop, href }) =>
    link(href, make("b", percent(total(loop.cycles) / report.cycles)), ` ${placeName(loop.place)}`),
  );
  const panel = make("div");
  const decisions = routine.remarks.filter((remark) => !remark.is_mutation);
  const element = make(
    "main",
    functionHeading(routine),
    loops.length > 0 && make("section.card", fill(make("nav.chips", make("h2", "Loops")), chips), panel),
    make("section.card.split", source, grid, gridLegend()),
    make("div.columns", ...usageCards([routine]), registerCard(routine)),
    loops.length > 0 && card("Cycles by loop", loopTable(loops)),
    routine.engine !== null && remarkCard("Mutations chosen", routine.remarks.filter((remark) => remark.is_mutation)),
    decisions.length > 0 && remarkCard("Other decisions", decisions),
  );

  /** Links a line and its operations, from a click on either or on a remark.
   * @type {(event: Event) => void} */
  function choose({ target }) {
    const chosen = target instanceof Element ? target.closest("[data-place]") : null;
    const key = chosen?.getAttribute("data-place") ?? "";
    const [line, cost] = [lines.get(key), costs.get(key)];
    if (!chosen || !line || !cost) return;
    markOnly(element, "chosen", [line, ...(operations.get(key) ?? [])]);
    if (!source.contains(chosen)) bringIntoSight(source, line);
    if (!grid.contains(chosen)) bringIntoSight(grid, rows[cost.busiestRow]);
    if (chosen.tagName === "BUTTON") grid.scrollIntoView({ block: "center" });
  }
  element.addEventListener("click", choose);
  element.addEventListener("keydown", (event) => event.key === "Enter" && choose(event));

  /** Without a number it shows the hottest loop, or else the hottest row.
   * @type {(wanted: ?number) => void} */
  function showLoop(wanted) {
    const found = loops.find(({ loop }) => wanted !== null && loop === routine.loops[wanted]) ?? loops.at(0);
    const id = found ? routine.loops.indexOf(found.loop) : -1;
    const inside = rows.filter((_, at) => loopsAround(routine, routine.rows[at]).includes(id));
    markOnly(grid, "inside", inside);
    markOnly(grid, "recurs", found?.analysis.recurrence.map(([row, cell]) => rows[row].children[1 + cell]) ?? []);
    markOnly(element, "current", found ? [chips[loops.indexOf(found)]] : []);
    panel.replaceChildren(found ? loopPanel(found) : "");
    const issues = routine.rows.map((row) => row.issues);
    const row = rows[found?.loop.header ?? issues.indexOf(most(issues))];
    const line = lines.get(String(found?.loop.place ?? row?.querySelector("[data-place]")?.getAttribute("data-place")));
    if (row) scrollWithin(grid, row);
    if (line) bringIntoSight(source, line);
    window.scrollTo(0, 0);
  }
  return { element, showLoop };
}

