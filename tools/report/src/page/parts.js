// Pieces that both views use. Text reaches the page only as text nodes, never as markup.

/** @type {[Cause, string][]} */
const CAUSES = [
  ["work", "Bundles with work"],
  ["empty", "Empty bundles"],
  ["delay", "Empty delay slots"],
  ["interlock", "Interlocks"],
  ["blocking", "Stalling operations"],
  ["taken", "Taken jumps"],
  ["varying", "Varying latencies"],
  ["fetch", "Fetches"],
  ["data", "Loads and stores"],
  ["banks", "Bank conflicts"],
];
/** Most machines have none of these, so they are listed only for a run that has them. */
const RARE_CAUSES = ["varying", "fetch", "data", "banks"];

/** @type {(tagAndClasses: string, ...children: Child[]) => HTMLElement} */
function make(tagAndClasses, ...children) {
  const [tag, ...classes] = tagAndClasses.split(".");
  const element = document.createElement(tag);
  if (classes.length > 0) element.className = classes.join(" ");
  for (const child of children) if (child) element.append(child);
  return element;
}

/** For lists that are too long to pass as arguments.
 * @type {(parent: HTMLElement, children: Node[]) => HTMLElement} */
function fill(parent, children) {
  for (const child of children) parent.append(child);
  return parent;
}

/** @type {(element: HTMLElement, title: string) => HTMLElement} */
const titled = (element, title) => Object.assign(element, { title });

/** @type {(element: HTMLElement, name: string, value: string | number) => HTMLElement} */
function styled(element, name, value) {
  element.style.setProperty(name, String(value));
  return element;
}

/** @type {(href: string, ...children: Child[]) => HTMLElement} */
const link = (href, ...children) => Object.assign(make("a", ...children), { href });

/** @type {(values: number[]) => number} */
const sum = (values) => values.reduce((a, b) => a + b, 0);
/** @type {(values: number[]) => number} */
const most = (values) => values.reduce((a, b) => Math.max(a, b), 0);
/** @type {(cycles: Cycles) => number} */
const total = (cycles) => sum(Object.values(cycles));
/** @type {(cycles: Cycles) => number} */
const memoryStalls = (cycles) => cycles.fetch + cycles.data + cycles.banks;
/** @type {(part: number, whole: number) => number} */
const ratio = (part, whole) => (whole > 0 ? part / whole : 0);

const WHOLE_NUMBER = new Intl.NumberFormat("en", { maximumFractionDigits: 0 });
const SHORT_NUMBER = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });
/** @type {(value: number) => string} */
const count = (value) => WHOLE_NUMBER.format(value);
/** @type {(value: number) => string} */
const decimal = (value) => Number(value.toFixed(value < 10 ? 2 : 1)).toLocaleString("en");
/** @type {(share: number) => string} */
const percent = (share) => (share > 0 && share < 0.0005 ? "<0.1%" : `${(100 * share).toFixed(share ? 1 : 0)}%`);
/** @type {(place: ?SourceLine) => string} */
const placeName = (place) => (place ? `${report.sources[place[0]].path.split("/").pop()}:${place[1]}` : "no line");

/** Sets what is between backticks as code.
 * @type {(text: string) => Child[]} */
function prose(text) {
  const parts = text.split("`");
  return parts.length % 2 === 0 ? [text] : parts.map((part, at) => (at % 2 ? make("code", part) : part));
}

/** @type {(title: string, ...children: Child[]) => HTMLElement} */
const card = (title, ...children) => make("section.card", make("h2", title), ...children);

/** @type {(figures: [label: string, value: string][]) => HTMLElement} */
const tiles = (figures) =>
  make("dl.tiles", ...figures.map(([label, value]) => make("div", make("dt", label), make("dd", value))));

/** Each is a label, a share from 0 to 1, its figure, and a class for the bar.
 * @type {(bars: [Child, number, string, string?][]) => HTMLElement} */
function meters(bars) {
  const cells = bars.flatMap(([label, share, figure, kind]) => [
    make("span", label),
    make("span.track", styled(make(`span.bar.${kind ?? "plain"}`), "width", `${100 * Math.min(share, 1)}%`)),
    make("span.number", figure),
  ]);
  return make("div.meters", ...cells);
}

/** A bar of cycles by cause, in a track that stands for `whole`.
 * @type {(cycles: Cycles, whole: number) => HTMLElement} */
function stack(cycles, whole) {
  const parts = CAUSES.filter(([cause]) => cycles[cause] > 0).map(([cause, name]) => {
    const part = styled(make(`span.bar.${cause}`), "width", `${100 * ratio(cycles[cause], whole)}%`);
    return titled(part, `${name}: ${count(cycles[cause])} cycles`);
  });
  return make("span.track", ...parts);
}

/** A heading that starts with `#` is that of a column of numbers.
 * @type {(headings: string[], rows: Child[][]) => HTMLElement} */
function table(headings, rows) {
  const kinds = headings.map((heading) => (heading.startsWith("#") ? ".number" : ""));
  const head = make("tr", ...headings.map((heading, at) => make(`th${kinds[at]}`, heading.replace("#", ""))));
  const body = rows.map((row) => make("tr", ...row.map((cell, at) => make(`td${kinds[at]}`, cell))));
  return make("div.scrolls", make("table", make("thead", head), fill(make("tbody"), body)));
}

/** The columns that a table of functions or of loops has for memory, if that stalled the run.
 * @type {() => [heading: string, cell: (it: Routine | Loop) => string][]} */
function memoryColumns() {
  /** @type {[string, (it: Routine | Loop) => string][]} */
  const columns = [];
  if (report.functions.some(({ cycles }) => memoryStalls(cycles) > 0)) {
    columns.push(["#Memory stalls", ({ cycles }) => count(memoryStalls(cycles))]);
  }
  if (report.has_caches) {
    columns.push(["#Fetch misses", ({ misses }) => count(misses.instructions)]);
    columns.push(["#Data misses", ({ misses }) => count(misses.data)]);
  }
  return columns;
}

/** How some functions used the machine.
 * @type {(routines: Routine[]) => HTMLElement[]} */
function usageCards(routines) {
  /** @type {(figure: (routine: Routine) => number) => number} */
  const overAll = (figure) => sum(routines.map(figure));
  const cycles = overAll((it) => total(it.cycles));
  const bundles = overAll((it) => sum(it.widths));
  /** @type {(label: Child, part: number, whole: number, kind?: string) => [Child, number, string, string?]} */
  const share = (label, part, whole, kind) => [label, ratio(part, whole), percent(ratio(part, whole)), kind];
  /** @type {(unit: Capacity) => HTMLElement} */
  const unitName = (unit) => make("span", make("code", unit.name), unit.count !== 1 && ` × ${unit.count}`);
  const shown = CAUSES.filter(([cause]) => !RARE_CAUSES.includes(cause) || report.functions.some((it) => it.cycles[cause]));
  const causes = shown.map(([cause, name]) => share(name, overAll((it) => it.cycles[cause]), cycles, cause));
  const units = report.units.map((unit, at) =>
    share(unitName(unit), overAll((it) => it.unit_cycles[at]), cycles * unit.count),
  );
  const widths = Array.from({ length: most(routines.map((it) => it.widths.length)) }, (_, width) =>
    share(`${width} operation${width === 1 ? "" : "s"}`, overAll((it) => it.widths[width] ?? 0), bundles),
  );
  return [
    card("Cycles by cause", meters(causes)),
    card("Slots and units in use", meters(units)),
    card("Bundles issued, by width", meters(widths)),
  ];
}

/** @type {(pressure: number[]) => string} */
const pressureText = (pressure) =>
  report.banks.flatMap((bank, at) => (pressure[at] ? [`${bank.name} ${pressure[at]}/${bank.count}`] : [])).join(", ");

