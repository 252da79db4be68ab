// Draws one side's state: names and pools as arrows to objects, and the blocks with the free list.
// The state's layout is described in explain/page_state.c.

// Text goes in as text nodes, here and nowhere else, so it is never read as markup.
function element(tag, classes, ...children) {
  const made = document.createElement(tag);
  if (classes) made.className = classes;
  made.append(...children.filter((child) => child !== undefined && child !== false));
  return made;
}

const classesOf = (flags) => Object.keys(flags).filter((name) => flags[name]).join(" ");
const box = (title, classes, rows) => element("div", `box ${classes}`, element("h4", "", title), ...rows);

function groupsInOrder(groups) {
  return [...groups]
    .map(([key, labels]) => ({ order: parseInt(key), title: key.replace(/^\d+ /, ""), labels }))
    .sort((a, b) => a.order - b.order);
}

// One column of boxes. Each label that refers to an object is added to `arrows`.
function drawGroups(groups, side, arrows) {
  return groupsInOrder(groups).map(({ title, labels }) => {
    if (title === "...") return element("p", "quiet", "older pools left out");
    const isCheck = title === "this check";
    const rows = [...labels].map(([label, key]) => {
      const row = element("div", key ? "label" : "quiet", key ? label : "and more");
      if (key) arrows.push({ from: row, key, side, isCheck });
      return row;
    });
    return box(title, classesOf({ check: isCheck }), rows);
  });
}

function drawObject(key, [text, references], checked) {
  const count = references ? `${references} ref${references > 1 ? "s" : ""}` : "immortal";
  const card = element("div", classesOf({ object: true, checked }), element("b", "", text),
    element("small", "", key.startsWith("@") ? count : `${count}, in ${key}`));
  card.title = text;
  return card;
}

// Returns a function that draws the arrows, to be called once the boxes have their places.
function drawMemory(section, state, cache) {
  const arrows = [];
  const names = drawGroups(state.get("names"), "left", arrows);
  const pools = drawGroups(state.get("pools"), "right", arrows);
  const checked = new Set(arrows.filter((arrow) => arrow.isCheck).map((arrow) => arrow.key));

  const cards = new Map();
  const cached = [];
  const others = [];
  for (const key of new Set(arrows.map((arrow) => arrow.key))) {
    const object = state.get("objects").get(key);
    cards.set(key, drawObject(key, object, checked.has(key)));
    (object[2] ? cached : others).push(cards.get(key));
  }
  const cacheTitle = cache ? `cache ${cache[0]}..${cache[1]}` : "no cache";
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  svg.setAttribute("aria-hidden", "true");
  section.replaceChildren(
    element("div", "column", element("h3", "", "Names"), ...names),
    element("div", "column", element("h3", "", "Objects"), box(cacheTitle, "cache", cached), ...others),
    element("div", "column", element("h3", "", "Constant pools"), ...pools,
      !pools.length && element("p", "quiet", "none holds an int now")),
    svg);
  for (const arrow of arrows) {
    arrow.to = cards.get(arrow.key);
    arrow.checked = checked.has(arrow.key);
    arrow.from.setAttribute("aria-label", `${arrow.from.textContent}: ${arrow.to.textContent}`);
  }
  return () => drawArrows(svg, arrows);
}

function drawArrows(svg, arrows) {
  const origin = svg.getBoundingClientRect();
  const shapes = arrows.flatMap(({ from, to, side, checked }) => {
    const start = from.getBoundingClientRect();
    const end = to.getBoundingClientRect();
    const direction = side === "left" ? 1 : -1;
    const x1 = (side === "left" ? start.right : start.left) - origin.left;
    const tip = (side === "left" ? end.left : end.right) - origin.left;
    const x2 = tip - 7 * direction;
    const y1 = start.top + start.height / 2 - origin.top;
    const y2 = end.top + end.height / 2 - origin.top;
    const middle = (x1 + x2) / 2;
    return [
      ["line", `M${x1} ${y1} C${middle} ${y1} ${middle} ${y2} ${x2} ${y2}`],
      ["head", `M${tip} ${y2} L${x2} ${y2 - 4} V${y2 + 4} Z`],
    ].map(([part, outline]) => {
      const path = document.createElementNS(svg.namespaceURI, "path");
      path.setAttribute("class", classesOf({ [part]: true, checked }));
      path.setAttribute("d", outline);
      return path;
    });
  });
  svg.replaceChildren(...shapes);
}

// The slots of a block, with each long run of uneventful ones of a kind folded into one cell.
function slotRuns(number, contents, size, notable) {
  const runs = [];
  for (let index = 0; index < size; index++) {
    const value = contents.get(String(index));
    const slot = { name: `${number}:${index}`, index, value };
    const kind = value === undefined ? "free" : typeof value === "number" ? "cached" : "live";
    const last = runs.at(-1);
    if (last?.kind === kind && !last.notable && !notable.has(slot.name)) last.slots.push(slot);
    else runs.push({ kind, notable: notable.has(slot.name), slots: [slot] });
  }
  return runs.flatMap((run) =>
    run.slots.length > (run.kind === "live" ? 8 : 1) ? [run] : run.slots.map((slot) => ({ ...run, slots: [slot] })));
}

const ORDINALS = ["next", "2nd", "3rd", "4th"];

function drawSlots({ kind, slots }, free, changes) {
  const [first, last] = [slots[0], slots.at(-1)];
  if (slots.length > 1) {
    const what = { free: "empty", cached: "cached ints", live: "ints" }[kind];
    return element("div", `slot run ${kind}`, element("b", "", `${slots.length} ${what}`),
      element("small", "", `${first.index}-${last.index}`));
  }
  const place = free.indexOf(first.name);
  const change = changes.get(first.name);
  const text = String(first.value ?? ORDINALS[place] ?? "empty");
  const cell = element("div", classesOf({ slot: true, [kind]: true, next: place === 0, changed: change }),
    element("b", "", text), element("small", "", `${first.index}${change ? ` ${change}` : ""}`));
  cell.title = `${first.name}: ${text}`;
  return cell;
}

function drawChain(title, text) {
  return element("p", "chain", element("b", "", title), ...text.split(" ").map((link) => ` \u2192\u00a0${link}`));
}

function drawHeap(section, state, events, hasBlockList, slotsPerBlock) {
  const words = { [EVENT.taken]: "new", [EVENT.reused]: "reused", [EVENT.released]: "freed" };
  const changes = new Map(events.filter(([kind]) => words[kind]).map(([kind, , slot]) => [slot, words[kind]]));
  const free = state.get("free").split(" ");
  const named = [...state.get("objects")].filter(([, object]) => !object[2]).map(([key]) => key);
  const notable = new Set([...free, ...changes.keys(), ...named]);
  const word = hasBlockList ? "block" : "pool";
  const blocks = [...state.get("blocks")].sort(([a], [b]) => b - a).map(([number, contents]) =>
    element("div", "block", element("h4", "", `${word} ${number}`),
      ...slotRuns(number, contents, slotsPerBlock, notable).map((run) => drawSlots(run, free, changes))));
  section.replaceChildren(
    element("h3", "", hasBlockList ? "Blocks and the free list" : "No block list: the allocator's pools"),
    drawChain(hasBlockList ? "block_list" : "pools", state.get("chain")),
    ...blocks,
    drawChain(hasBlockList ? "free_list" : "free slots", state.get("free")));
}
