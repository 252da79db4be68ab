// Turns the two recorded runs into one timeline. Nothing here touches the document.

// Applies a JSON merge patch. Unchanged parts are shared, so every step can keep its own state.
// Maps keep their order and take any key that a program can think of.
function patched(before, patch) {
  if (patch === undefined) return before;
  if (typeof patch !== "object" || Array.isArray(patch)) return patch;
  const after = new Map(before instanceof Map ? before : []);
  for (const [key, value] of Object.entries(patch)) {
    if (value === null) after.delete(key);
    else after.set(key, patched(after.get(key), value));
  }
  return after;
}

// Gives each step its state, its check and the length of the output so far.
function replay(side) {
  let state;
  let checks = 0;
  side.output = "";
  side.units = [];
  for (const step of side.steps) {
    step.state = state = patched(state, step.patch);
    if (step.checks) step.finding = side.findings[side.sequence[checks++]];
    if (step.compilesTo) side.units.push(step);
    side.output += step.output ?? "";
    if (step.outputSize) side.output += `... (${step.outputSize} bytes in all)\n`;
    if (step.error) side.output += step.error + "\n";
    step.outputEnd = side.output.length;
  }
}

const sameSpot = (a, b) =>
  a && b && a.line === b.line && a.checks === b.checks && !a.compilesTo && !b.compilesTo;

// After the runs take different branches: how many steps each is from the nearest common spot.
function distancesToMeet(a, i, b, j) {
  const FARTHEST = 40;
  for (let total = 1; total <= FARTHEST; total++) {
    for (let ahead = 0; ahead <= total; ahead++) {
      if (sameSpot(a[i + ahead], b[j + total - ahead])) return [ahead, total - ahead];
    }
  }
  return [FARTHEST, FARTHEST];
}

// A moment has, for each side, the index of its latest step and whether it has just taken it.
function alignSteps(a, b) {
  const moments = [];
  let i = 0;
  let j = 0;
  const advance = (left, right) => {
    const moved = [left && i < a.length, right && j < b.length];
    i += moved[0];
    j += moved[1];
    if (moved[0] || moved[1]) moments.push({ at: [i - 1, j - 1], moved });
  };
  advance(true, true);
  while (i < a.length || j < b.length) {
    if (i === a.length || j === b.length || sameSpot(a[i], b[j])) {
      advance(true, true);
    } else if (a[i].compilesTo || b[j].compilesTo) {
      advance(Boolean(a[i].compilesTo), Boolean(b[j].compilesTo));
    } else {
      const [left, right] = distancesToMeet(a, i, b, j);
      for (let n = 0; n < Math.max(left, right); n++) advance(n < left, n < right);
    }
  }
  return moments;
}

// The step that each side has just taken, or undefined.
const stepsAt = (sides, moment) =>
  sides.map((side, n) => (moment.moved[n] ? side.steps[moment.at[n]] : undefined));

// Addresses differ from run to run and mean nothing by themselves.
const withoutAddresses = (text = "") => text.replace(/\b(0x[0-9a-f]{7,}|\d{9,15})L?\b/g, "").trim();

// Whether a user would see the two sides disagree at this moment. An echo does not count.
function differs(sides, moment) {
  const [a, b] = stepsAt(sides, moment);
  if (a?.finding && b?.finding) return a.finding.result !== b.finding.result;
  if (a?.error !== b?.error) return true;
  return Boolean(a?.output && b) && withoutAddresses(a.output) !== withoutAddresses(b.output);
}

// One row for each check in the source, with each side's findings and the moment to go to.
function checkRows(sides, moments) {
  const rows = new Map();
  const rowOf = ({ line, column, source }) => {
    const key = `${line}:${column}:${source}`;
    if (!rows.has(key)) rows.set(key, { line, column, source, findings: [[], []] });
    return rows.get(key);
  };
  sides.forEach((side, n) =>
    side.findings.forEach((found) => rowOf(found).findings[n].push(found)),
  );
  moments.forEach((moment, index) => {
    for (const step of stepsAt(sides, moment)) {
      if (!step?.finding) continue;
      const row = (step.row = rowOf(step.finding));
      row.moment ??= index;
      if (differs(sides, moment)) row.differingMoment ??= index;
    }
  });
  // As in --compare: the order of results counts only where there are both, and no run was stopped.
  const wasStopped = sides.some((side) => side.stopped);
  const outcome = (findings) => {
    const results = [...new Set(findings.map(({ result }) => result))].sort();
    return results.length > 1 && !wasStopped ? findings[0].history : results.join();
  };
  for (const row of rows.values())
    row.differs = outcome(row.findings[0]) !== outcome(row.findings[1]);
  return [...rows.values()].sort((a, b) => a.line - b.line || a.column - b.column);
}

function makeTimeline(sides) {
  sides.forEach(replay);
  const moments = alignSteps(sides[0].steps, sides[1].steps);
  const rows = checkRows(sides, moments);
  const find = (test) => moments.findIndex((moment) => stepsAt(sides, moment).some(test));
  const difference = moments.findIndex((moment) => differs(sides, moment));
  const reuse = (step) => step?.events?.some(([kind]) => kind === EVENT.reused);
  const opening = [difference, find((step) => step?.finding), find(reuse), 0].find((n) => n >= 0);
  return { moments, rows, difference, opening };
}

// The EventKinds of explain/heap/steps.h that are drawn in a slot.
const EVENT = { taken: 1, reused: 2, released: 3 };
