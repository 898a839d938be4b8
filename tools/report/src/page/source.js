// A function's source, with the cycles and the executions of each line.

/** @typedef {{cycles: number, runs: number, busiestRow: number}} LineCost */

/** A bundle's cycles are shared among its operations. An empty bundle's go to those before it.
 * @type {(routine: Routine) => Map<string, LineCost>} */
function lineCosts(routine) {
  const costs = new Map();
  /** @type {string[]} */
  let owners = [];
  routine.rows.forEach((row, at) => {
    const own = row.cells.flatMap(([, role, , place]) => (place && role !== "held" ? [String(place)] : []));
    for (const key of own) {
      if (!costs.has(key)) costs.set(key, { cycles: 0, runs: 0, busiestRow: at });
      if (row.issues > costs.get(key).runs) Object.assign(costs.get(key), { runs: row.issues, busiestRow: at });
    }
    if (own.length > 0) owners = own;
    for (const key of owners) costs.get(key).cycles += row.cycles / owners.length;
  });
  return costs;
}

/** Gives the pane, and the element of each line that has code.
 * @type {(routine: Routine, costs: Map<string, LineCost>) => [HTMLElement, Map<string, HTMLElement>]} */
function sourcePane(routine, costs) {
  const pane = make("div.pane.source");
  const lines = new Map();
  const hottest = most([...costs.values()].map((cost) => cost.cycles));
  pane.append(make("div.line.head", make("span", "cycles"), make("span", "runs"), make("span", "line"), make("span")));
  routine.excerpts.forEach(([[source, first], [, last]], at) => {
    const { path, lines: texts, problem } = report.sources[source];
    const isSameFile = at > 0 && routine.excerpts[at - 1][0][0] === source;
    pane.append(isSameFile ? make("div.gap") : make("div.file", path, problem && make("p.problem", problem)));
    for (let number = first; number <= last; number++) {
      const key = String([source, number]);
      const cost = costs.get(key);
      if (!cost && texts[number] === undefined) continue;
      const share = make("span.heat", cost?.cycles ? percent(cost.cycles / report.cycles) : "");
      const runs = make("span", cost ? SHORT_NUMBER.format(cost.runs) : "");
      const line = make("div.line", share, runs, make("span", String(number)), make("code", texts[number] ?? ""));
      pane.append(line);
      if (!cost) continue;
      styled(share, "--heat", ratio(cost.cycles, hottest));
      titled(line, `${count(cost.cycles)} cycles; its busiest operation ran ${count(cost.runs)} times`);
      Object.assign(line, { tabIndex: 0, role: "button" }).dataset.place = key;
      lines.set(key, line);
    }
  });
  if (routine.excerpts.length === 0) pane.append(make("p.problem", "This function has no line table."));
  return [pane, lines];
}

