// A loop's interval against its bounds, and what limits it.

/** @typedef {{routine: Routine, loop: Loop, analysis: Analysis, href: string}} LoopThatRan */

/** Those with the most cycles of their own come first.
 * @type {(routines: Routine[]) => LoopThatRan[]} */
function loopsThatRan(routines) {
  const loops = routines.flatMap((routine) => {
    const href = hrefOf(routine);
    return routine.loops.flatMap((loop, at) =>
      loop.analysis ? [{ routine, loop, analysis: loop.analysis, href: `${href}&loop=${at}` }] : [],
    );
  });
  return loops.sort((a, b) => total(b.loop.cycles) - total(a.loop.cycles));
}

/** @type {(analysis: Analysis) => HTMLElement} */
function limitBadge({ limit, busiest }) {
  return make(`span.badge.by-${limit.split(" ")[0]}`, limit === "unit" ? `unit ${busiest}` : limit);
}

/** @type {(found: LoopThatRan) => HTMLElement} */
function loopPanel({ routine, loop, analysis, href }) {
  /** @type {[string, ?number][]} */
  const named = [
    ["Resource bound", analysis.resource_bound],
    ["Recurrence bound", analysis.recurrence_bound],
    ["Branch bound", analysis.branch_bound],
  ];
  const scale = most([analysis.interval, ...named.map(([, bound]) => bound ?? 0)]);
  const bounds = meters(named.flatMap(([name, bound]) => (bound === null ? [] : [[name, bound / scale, decimal(bound)]])));
  const achieved = [stack(loop.cycles, scale * loop.iterations), make("strong.number", decimal(analysis.interval))];
  bounds.prepend(make("strong", "Cycles an iteration"), ...achieved);
  const facts = [
    `${count(loop.iterations)} iterations`,
    `${decimal(loop.iterations / loop.entries)} an entry`,
    `${decimal(loop.operations / loop.iterations)} operations each`,
    `live: ${pressureText(loop.pressure) || "none"}`,
  ];
  const heading = make(
    "h3",
    make("span.share", percent(total(loop.cycles) / report.cycles)),
    link(href, make("code", routine.name), ` ${placeName(loop.place)}`),
    make("span.limit", "limited by ", limitBadge(analysis)),
  );
  const words = make("div.words", ...analysis.explanation.map((sentence) => make("p", ...prose(sentence))));
  return make("article.loop", heading, make("div", bounds, make("p.note", facts.join(" · "))), words);
}

/** @type {(loops: LoopThatRan[]) => HTMLElement} */
function loopTable(loops) {
  const headings = ["Loop", "#Own cycles", "", "#With all inside", "#Iterations", "#Interval", "#Resource"];
  const memory = memoryColumns();
  const rows = loops.map(({ routine, loop, analysis, href }) => [
    link(href, make("code", routine.name), ` ${placeName(loop.place)}`),
    count(total(loop.cycles)),
    stack(loop.cycles, total(loops[0].loop.cycles)),
    count(total(loop.cycles) + loop.inner_cycles + loop.callee_cycles),
    count(loop.iterations),
    decimal(analysis.interval),
    decimal(analysis.resource_bound),
    analysis.recurrence_bound === null ? "–" : decimal(analysis.recurrence_bound),
    decimal(analysis.branch_bound),
    ...memory.map(([, cell]) => cell(loop)),
    limitBadge(analysis),
  ]);
  return table([...headings, "#Recurrence", "#Branch", ...memory.map(([heading]) => heading), "Limit"], rows);
}

