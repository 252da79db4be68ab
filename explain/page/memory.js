// Draws one side's state: names and pools as arrows to objects, and the blocks with the free list.
// The state's layout is described in explain/page/state.c.

// Text goes in as text nodes, here and nowhere else, so it is never read as markup.
function element(tag, classes, ...children) {
  const made = document.createElement(tag);
  if (classes) made.className = classes;
  made.append(...children.filter((child) => child || child === 0));
  return made;
}

const classesOf = (flags) =>
  Object.keys(flags)
    .filter((name) => flags[name])
    .join(" ");
const box = (title, classes, rows) =>
  element("div", `box ${classes}`, element("h4", "", title), ...rows);

function groupsInOrder(groups) {
  return [...groups]
    .map(([key, labels]) => ({ order: parseInt(key), title: key.replace(/^\d+ /, ""), labels }))
    .sort((a, b) => a.order - b.order);
}

const HOME = { heap: 0, cache: 1, otherTypes: 2 };
const keysIn = (groups) => groups.flatMap(({ labels }) => [...labels.values()].filter(Boolean));

// The keys of the objects that get a card. To keep a crowded picture readable, that leaves out a
// string or list with one reference, and constants that nothing else uses, if they are many.
function chooseCards(names, pools, checked, objects) {
  const isLonely = ([, references, home]) => home === HOME.otherTypes && references === 1;
  const used = new Set([...keysIn(names).filter((key) => !isLonely(objects.get(key))), ...checked]);
  const unused = [...new Set(keysIn(pools))].filter((key) => !used.has(key));
  const few = (home, most) => {
    const keys = unused.filter((key) => objects.get(key)[2] === home);
    return keys.length <= most ? keys : [];
  };
  return [...used, ...few(HOME.cache, 2), ...few(HOME.heap, 4)];
}

// A box of labels. Each whose object has a card is added to `arrows`.
function drawGroup({ title, labels }, side, objects, cards, arrows) {
  if (title === "...") return element("p", "quiet", "Older pools are left out.");
  const rows = [];
  const rest = [];
  for (const [label, key] of labels) {
    const value = key ? objects.get(key)[0] : "...";
    if (!key || (side === "right" && !cards.has(key))) {
      if (!key || objects.get(key)[2] !== HOME.otherTypes) rest.push(value);
      continue;
    }
    const item = label.split(/ (.*)/)[1];
    const text = side === "left" ? (item ?? label) : value;
    const row = element(
      "div",
      classesOf({ label: true, item }),
      element("span", "", text),
      !cards.has(key) && element("small", "", value),
    );
    row.title = side === "left" ? `${label} = ${value}` : `constant ${label}`;
    if (cards.has(key)) arrows.push({ from: row, to: cards.get(key), side });
    rows.push(row);
  }
  const others =
    rest.length > 0 && element("p", "quiet", rows.length > 0 && "and ", rest.join(", "));
  const made = box(title, "", [...rows, others]);
  made.style.setProperty("--rows", rows.length);
  return made;
}

function drawObject(key, [text, references], sides) {
  const count = references ? `${references} ref${references > 1 ? "s" : ""}` : "immortal";
  const role = ["", "left side", "right side", "both sides"][
    (sides[0] === key) + 2 * (sides[1] === key)
  ];
  const card = element(
    "div",
    classesOf({ object: true, checked: role }),
    element("b", classesOf({ long: text.length > 10 }), text),
    element("small", "", key.startsWith("@") ? count : `${count}, in ${key}`),
    role && element("small", "role", role),
  );
  card.title = text;
  return card;
}

// Returns a function that draws the arrows, to be called once the boxes have their places.
function drawMemory(section, state, cache, typed) {
  const objects = state.get("objects");
  const checked = state.get("sides") ?? [];
  const [names, pools] = ["names", "pools"].map((part) => groupsInOrder(state.get(part)));
  const cards = new Map(
    chooseCards(names, pools, checked, objects).map((key) => [
      key,
      drawObject(key, objects.get(key), checked),
    ]),
  );
  const cardsWhere = (cached) =>
    [...cards]
      .filter(([key]) => (objects.get(key)[2] === HOME.cache) === cached)
      .map(([, card]) => card);
  const arrows = [];
  const draw = (groups, side) =>
    groups.map((group) => drawGroup(group, side, objects, cards, arrows));
  const cacheTitle = cache ? `cache ${cache[0]}..${cache[1]}` : "no cache";
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  svg.setAttribute("aria-hidden", "true");
  section.replaceChildren(
    element("div", "column", element("h3", "", "Names"), ...draw(names, "left")),
    element(
      "div",
      "column",
      element("h3", "", "Objects"),
      box(cacheTitle, "cache", cardsWhere(true)),
      ...cardsWhere(false),
    ),
    element(
      "div",
      "column",
      element("h3", "", "Constant pools"),
      ...draw(pools, "right"),
      (typed || !pools.length) &&
        element(
          "p",
          "quiet",
          typed ? "An input's own pool goes once it has run." : "None holds an int now.",
        ),
    ),
    svg,
  );
  // Pointing at a label or a card brings out the arrows to that card.
  section.onpointerover = ({ target }) => {
    const card = arrows.find(({ from, to }) => from.contains(target) || to.contains(target))?.to;
    drawArrows(svg, arrows, card);
  };
  section.onpointerleave = ({ pointerType }) => pointerType === "mouse" && drawArrows(svg, arrows);
  return () => drawArrows(svg, arrows);
}

function drawArrows(svg, arrows, chosen) {
  const origin = svg.getBoundingClientRect();
  const shapes = arrows.flatMap(({ from, to, side }) => {
    const strong = chosen ? to === chosen : to.classList.contains("checked");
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
      path.setAttribute("class", classesOf({ [part]: true, strong }));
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
    run.slots.length > (run.kind === "live" ? 8 : 1)
      ? [run]
      : run.slots.map((slot) => ({ ...run, slots: [slot] })),
  );
}

const ORDINALS = ["next", "2nd", "3rd", "4th"];

function drawSlots({ kind, slots }, free, changes) {
  const [first, last] = [slots[0], slots.at(-1)];
  if (slots.length > 1) {
    const what = { free: "empty", cached: `cached: ${first.value}..${last.value}`, live: "ints" }[
      kind
    ];
    return element(
      "div",
      `slot run ${kind}`,
      element("b", "", `${slots.length} ${what}`),
      element("small", "", `slots ${first.index}-${last.index}`),
    );
  }
  const place = free.indexOf(first.name);
  // An event that the step did not list may have undone the last one that it did.
  const undone = (changes.get(first.name) === "freed") !== (kind === "free");
  const change = !undone && changes.get(first.name);
  const text = String(first.value ?? ORDINALS[place] ?? "empty");
  const cell = element(
    "div",
    classesOf({ slot: true, [kind]: true, next: place === 0, changed: change }),
    element("b", "", text),
    element("small", "", `${first.index}${change ? ` ${change}` : ""}`),
  );
  cell.title = `${first.name}: ${text}`;
  return cell;
}

function drawChain(title, text) {
  return element(
    "p",
    "chain",
    element("b", "", title),
    ...text.split(" ").map((link) => ` \u2192\u00a0${link}`),
  );
}

function drawHeap(section, state, events, hasBlockList, slotsPerBlock) {
  const words = { [EVENT.taken]: "new", [EVENT.reused]: "reused", [EVENT.released]: "freed" };
  const changes = new Map(
    events.filter(([kind]) => words[kind]).map(([kind, , slot]) => [slot, words[kind]]),
  );
  const free = state.get("free").split(" ");
  const named = [...state.get("objects")]
    .filter(([, object]) => object[2] === HOME.heap)
    .map(([key]) => key);
  const notable = new Set([...free, ...changes.keys(), ...named]);
  const word = hasBlockList ? "block" : "pool";
  const blocks = [...state.get("blocks")]
    .sort(([a], [b]) => b - a)
    .map(([number, contents]) =>
      element(
        "div",
        "block",
        element("h4", "", `${word} ${number}`),
        ...slotRuns(number, contents, slotsPerBlock, notable).map((run) =>
          drawSlots(run, free, changes),
        ),
      ),
    );
  section.replaceChildren(
    element(
      "h3",
      "",
      hasBlockList ? "Blocks and the free list" : "No block list: the allocator's memory pools",
    ),
    drawChain(hasBlockList ? "block_list" : "pools", state.get("chain")),
    ...blocks,
    drawChain(hasBlockList ? "free_list" : "free slots", state.get("free")),
  );
}
