// The page itself: the source, the checks, each side's story, and the controls.

const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);
const { sides } = data;
const timeline = makeTimeline(sides);
const sourceLines = data.source.replace(/\n$/, "").split(/\r?\n/);
const TITLES = { script: "Script", repl: "REPL", ipython: "IPython" };
const SHOWN = { lines: 400, checks: 200, events: 6, output: 4000 };

let position = 0;
let drawAllArrows = () => {};

const truth = (result) => (result ? "True" : "False");
const lineRange = (first, last) => (first === last ? `line ${first}` : `lines ${first}-${last}`);

function scrollWithin(container, child) {
  const top = child.offsetTop - container.scrollTop;
  if (top < child.offsetHeight * 2 || top > container.clientHeight - child.offsetHeight * 3) {
    container.scrollTop = child.offsetTop - container.clientHeight / 2;
  }
}

// For each line, the compiling steps whose text includes it.
function unitsByLine(side) {
  const units = [];
  for (const unit of side.units) {
    for (let line = unit.line; line <= unit.compilesTo; line++) (units[line] ??= []).push(unit);
  }
  return units;
}
const unitsOfSides = sides.map(unitsByLine);

function drawGutter(units = [], line, step) {
  const here = step && !step.compilesTo && step.line === line;
  return element(
    "span",
    classesOf({
      gutter: true,
      unit: units.length,
      opens: units.some((unit) => unit.line === line),
      closes: units.some((unit) => unit.compilesTo === line),
      compiling: units.includes(step),
    }),
    here ? "\u25b6" : units.length > 1 ? `\u00d7${units.length}` : "",
  );
}

// A long program is drawn only around the current line.
function drawSource(steps) {
  const current = (steps[1] ?? steps[0]).line;
  const first = Math.max(
    1,
    Math.min(current - SHOWN.lines / 2, sourceLines.length - SHOWN.lines + 1),
  );
  const rows = sourceLines.slice(first - 1, first - 1 + SHOWN.lines).map((text, n) => {
    const line = first + n;
    const running = steps.some((step) => step && !step.compilesTo && step.line === line);
    const origin = steps.some((step) => step?.finding?.madeOn.includes(line));
    return element(
      "div",
      classesOf({ row: true, running, origin }),
      ...steps.map((step, side) => drawGutter(unitsOfSides[side][line], line, step)),
      element("span", "number", line),
      element("code", "", text.slice(0, 1000)),
    );
  });
  const titles = sides.map((side) => element("span", "gutter", TITLES[side.mode]));
  const source = byId("source");
  const { scrollTop, scrollLeft } = source;
  source.replaceChildren(element("div", "row titles", ...titles), ...rows);
  source.scrollTo(scrollLeft, scrollTop);
  scrollWithin(source, rows[current - first] ?? rows[0]);
}

function drawResults(findings) {
  const results = findings.map(({ result, cause, count }) =>
    element(
      "div",
      "",
      element("b", "", truth(result)),
      count > 1 && ` \u00d7${count}`,
      element("small", "", cause),
    ),
  );
  return element("td", "", ...(results.length ? results : ["not run"]));
}

function drawChecks() {
  const heads = ["line", "check", ...sides.map((side) => TITLES[side.mode])];
  const differing = timeline.rows.filter((row) => row.differs);
  const kept = new Set([...differing, ...timeline.rows].slice(0, differing.length + SHOWN.checks));
  const rows = timeline.rows
    .filter((row) => kept.has(row))
    .map((row) => {
      const button = element("button", "", row.source);
      const moment = row.differingMoment ?? row.moment;
      button.disabled = moment === undefined;
      row.element = element(
        "tr",
        classesOf({ differs: row.differs }),
        element("td", "", row.line),
        element("td", "", button, row.differs && element("small", "", "\u2260 differs")),
        ...row.findings.map(drawResults),
      );
      if (!button.disabled) row.element.onclick = () => go(moment);
      return row.element;
    });
  byId("checks").append(
    element("tr", "", ...heads.map((head) => element("th", "", head))),
    ...rows,
  );
  byId("checks-section").hidden = !rows.length;
  if (rows.length < timeline.rows.length)
    notice(`The table has ${rows.length} of ${timeline.rows.length} checks.`);
}

function headline(side, step, index) {
  if (step?.compilesTo) return `compiles ${lineRange(step.line, step.compilesTo)}`;
  if (step) return `${step.checks ? "makes a check on" : "has run"} line ${step.line}`;
  if (index < side.steps.length - 1) return "waits";
  return side.complete ? "has ended" : "was not followed further";
}

function drawVerdict({ source, result, cause, why }, differing) {
  return element(
    "div",
    classesOf({ verdict: true, differs: differing }),
    element(
      "p",
      "",
      element("code", "", source),
      " \u2192 ",
      element("b", "", truth(result)),
      " ",
      element("span", "cause", cause),
      differing && element("span", "flag", "\u2260 differs"),
    ),
    element("p", "why", why),
  );
}

function drawEvents({ events = [], unlisted }) {
  const items = events.map(([kind, text]) =>
    element("li", "", element("b", "", data.eventNames[kind]), " ", text),
  );
  if (unlisted) items.push(element("li", "", unlisted));
  if (items.length <= SHOWN.events) return element("ul", "events", ...items);
  return element(
    "ul",
    "events",
    ...items.slice(0, SHOWN.events - 1),
    element(
      "li",
      "",
      element(
        "details",
        "",
        element("summary", "", "more"),
        element("ul", "", ...items.slice(SHOWN.events - 1)),
      ),
    ),
  );
}

function drawStory(section, side, step, index, differing) {
  section.replaceChildren(
    ...[
      element("h2", "", TITLES[side.mode], " ", element("small", "", headline(side, step, index))),
      step?.finding && drawVerdict(step.finding, differing),
      step?.error && element("p", "verdict differs", step.error),
      step && drawEvents(step),
      step?.output &&
        element("p", "prints", element("b", "", "prints"), " ", step.output.split("\n")[0]),
    ].filter(Boolean),
  );
}

// Returns what draws the side's arrows.
function drawSide(side, step, index, differing) {
  const part = (name) => side.element.querySelector(name);
  drawStory(part(".story"), side, step, index, differing);
  if (index < 0) return () => {};
  const { state, outputEnd } = side.steps[index];
  drawHeap(
    part(".heap"),
    state,
    step?.events ?? [],
    data.hasBlockList,
    side.steps[0].slotsPerBlock,
  );
  const output = part(".output");
  output.textContent = side.output.slice(Math.max(0, outputEnd - SHOWN.output), outputEnd);
  output.scrollTop = output.scrollHeight;
  return drawMemory(part(".memory"), state, data.cache, side.mode !== "script");
}

function go(wanted) {
  const count = timeline.moments.length;
  position = Math.max(0, Math.min(wanted, count - 1));
  const moment = timeline.moments[position];
  const steps = stepsAt(sides, moment);
  byId("slider").value = position + 1;
  byId("position").value = `step ${position + 1} of ${count}`;
  byId("first").disabled = byId("back").disabled = position === 0;
  byId("next").disabled = byId("last").disabled = position === count - 1;
  for (const row of timeline.rows) {
    row.element?.classList.toggle(
      "current",
      steps.some((step) => step?.row === row),
    );
  }
  drawSource(steps);
  const drawers = sides.map((side, n) =>
    drawSide(side, steps[n], moment.at[n], differs(sides, moment)),
  );
  drawAllArrows = () => drawers.forEach((draw) => draw());
  drawAllArrows();
}

function notice(text) {
  byId("notices").append(element("li", "", text));
}

function summary() {
  const pair = `script and ${TITLES[sides[1].mode]}`;
  const total = timeline.rows.length;
  const count = timeline.rows.filter((row) => row.differs).length;
  const checks = `${total} check${total === 1 ? "" : "s"}`;
  if (count) return `${pair} differ in ${count} of ${checks}`;
  if (timeline.difference >= 0) return `${pair} differ`;
  return total ? `${pair} agree on ${checks}` : pair;
}

function setUpControls() {
  const actions = {
    first: () => go(0),
    back: () => go(position - 1),
    next: () => go(position + 1),
    last: () => go(Infinity),
    difference: () => timeline.difference >= 0 && go(timeline.difference),
  };
  for (const [id, action] of Object.entries(actions)) byId(id).onclick = action;
  byId("difference").disabled = timeline.difference < 0;
  byId("slider").max = timeline.moments.length;
  byId("slider").oninput = (event) => go(event.target.valueAsNumber - 1);

  const keys = {
    Home: "first",
    ArrowLeft: "back",
    ArrowRight: "next",
    End: "last",
    d: "difference",
    D: "difference",
  };
  addEventListener("keydown", (event) => {
    if (!keys[event.key] || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    actions[keys[event.key]]();
  });
  new ResizeObserver(() => drawAllArrows()).observe(document.querySelector("main"));
}

function setUpTheme() {
  const preference = matchMedia("(prefers-color-scheme: dark)");
  const { classList } = document.documentElement;
  (preference.onchange = () => classList.toggle("dark", preference.matches))();
  byId("theme").onclick = () => classList.toggle("dark");
}

setUpTheme();
document.title = `${data.name} - intvm`;
byId("name").textContent = data.name;
byId("summary").textContent = `Python ${data.python}: ${summary()}`;
for (const side of sides) {
  side.element = byId("side").content.firstElementChild.cloneNode(true);
  document.querySelector("main").append(side.element);
  const title = TITLES[side.mode];
  side.element.querySelector(".memory").dataset.title = title;
  if (side.stopped) notice(`${title} was stopped: ${side.stopped}`);
  if (!side.complete)
    notice(`${title}: only the first ${side.steps.length.toLocaleString("en")} steps are shown.`);
}
drawChecks();
if (timeline.moments.length) {
  setUpControls();
  go(timeline.opening);
}
