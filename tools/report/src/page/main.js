// The header, and the choice of view. The address's fragment holds that, so links and the back button work.

const chooser = Object.assign(document.createElement("select"), { ariaLabel: "View" });
const stage = make("div");
/** @type {?{routine: Routine, view: FunctionView}} */
let opened = null;

/** @type {() => HTMLElement} */
function header() {
  chooser.add(new Option("Whole program", "#"));
  for (const routine of hottestFirst()) {
    chooser.add(new Option(`${routine.name} (${percent(total(routine.cycles) / report.cycles)})`, hrefOf(routine)));
  }
  chooser.addEventListener("change", () => (location.hash = chooser.value));
  const settings = [`engine ${report.engine}`, ...report.parameters.map(([name, value]) => `${name}=${value}`)];
  const machine = make("strong", report.machine);
  return make("header", link("#", "mdlc report"), machine, make("span.note", settings.join(" · ")), chooser);
}

/** @type {() => void} */
function show() {
  const wanted = new URLSearchParams(location.hash.slice(1));
  const routine = report.functions.find(({ name }) => name === wanted.get("function"));
  document.title = `${routine ? `${routine.name} on ` : ""}${report.machine} · mdlc report`;
  chooser.value = routine ? hrefOf(routine) : "#";
  if (!routine) {
    opened = null;
    stage.replaceChildren(overview());
    return;
  }
  if (opened?.routine !== routine) {
    opened = { routine, view: functionView(routine) };
    stage.replaceChildren(opened.view.element);
  }
  opened.view.showLoop(wanted.has("loop") ? Number(wanted.get("loop")) : null);
}

document.body.append(header(), stage);
window.addEventListener("hashchange", show);
show();
