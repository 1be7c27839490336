// The lists and keys beside the map.
const FIRST_ROWS = 6;
const MORE_ROWS = 50;
const thingOfRow = new WeakMap();

const addKey = (parent) => add(parent, "svg", { class: "key", viewBox: "-13 -12 26 24", "aria-hidden": true });

function addSymbolKey(parent, name) {
  const symbol = style.symbols[name];
  addSymbols(addKey(parent), symbol, symbolPath(symbol, [0, 0], symbol.radius));
}

function addRow(list, { thing, symbol, heading, text }) {
  const button = add(add(list, "li"), "button", { "aria-current": thing === state.picked?.thing });
  if (symbol) addSymbolKey(button, symbol);
  const words = add(button, "span");
  add(words, "b", {}, heading);
  add(words, "span", {}, text);
  button.onclick = () => goTo(thing);
  thingOfRow.set(button, thing);
  return button;
}

// Lists the first of `items`, with a button for more. `rowOf` is asked only for those that are shown.
function fillList(list, items, rowOf, firstCount = FIRST_ROWS) {
  const addRows = (from, count) => {
    const rows = items.slice(from, from + count).map((item) => addRow(list, rowOf(item)));
    const left = items.length - from - count;
    if (left > 0) {
      const more = add(add(list, "li"), "button", { class: "more" }, `${left.toLocaleString("en")} more…`);
      more.onclick = () => {
        more.parentNode.remove();
        addRows(from + count, MORE_ROWS)[0].focus();
      };
    }
    return rows;
  };
  list.replaceChildren();
  addRows(0, firstCount);
}

function markPickedRows() {
  for (const row of document.querySelectorAll(".list [aria-current]")) {
    row.setAttribute("aria-current", thingOfRow.get(row) === state.picked?.thing);
  }
}

function rowOfThing(thing) {
  const [mark] = marksOn(thing);
  const isRanked = mark && isOverflow(mark);
  const heading = isRanked ? `#${state.storm.marks.overflows.indexOf(mark) + 1} ${thing.name}` : titleOf(thing);
  const text = thing.layer === "deepest" ? mark.fact : [...factsOn(thing), waterOn(thing)].join(" ");
  return { thing, symbol: mark?.symbol, heading, text };
}

const searchKey = (text) => text.normalize("NFKC").toLowerCase().replace(/[\s_-]+/g, "");

// Whole names first, then names that begin with the text, then the rest. Within each, the worst come first.
function search(text, ranked) {
  const wanted = searchKey(text);
  const tiers = [[], [], [], []];
  const worst = new Set(ranked);
  for (const thing of new Set([...ranked, ...things.filter((each) => each.layer !== "deepest")])) {
    thing.key ??= searchKey(thing.name);
    const isMentioned = () => worst.has(thing) && searchKey(factsOn(thing).join()).includes(wanted);
    const tier = [thing.key === wanted, thing.key.startsWith(wanted), thing.key.includes(wanted), isMentioned()].indexOf(true);
    tiers[tier]?.push(thing);
  }
  return tiers.flat();
}

function fillRanking() {
  const { deepest, overflows } = state.storm.marks;
  const ranked = [...deepest, ...overflows].map((mark) => mark.thing);
  const text = byId("search").value.trim();
  const listed = text ? search(text, ranked) : ranked;
  byId("ranking-title").textContent = text ? "Found" : "Worst flooding";
  const matches = listed.length ? `${listed.length.toLocaleString("en")} found.` : "Nothing has that name.";
  byId("found").textContent = text ? matches : ranked.length ? "" : "Nothing overflows in this storm.";
  fillList(byId("ranking"), listed, rowOfThing);
}

function rowOfMark({ thing, symbol, fact }) {
  const text = symbol === "flooded_shelter" ? `${fact} ${waterOn(thing)}` : fact;
  return { thing, symbol, heading: thing.name, text };
}

function fillStormPanel() {
  const { figures, alert, run, marks } = state.storm;
  byId("figures").textContent = figures;
  byId("alert").textContent = alert;
  byId("run").textContent = run;
  fillRanking();
  const lists = { routes: marks.starts, shelters: marks.shelters, "dead-ends": marks.dead_ends.filter((mark) => mark.fact) };
  for (const [id, items] of Object.entries(lists)) {
    byId(id).parentNode.hidden = !items.length;
    // No danger is left behind a button, on paper least of all.
    const dangers = items.filter(({ symbol }) => symbol === "flooded_shelter" || symbol === "stranded");
    fillList(byId(id), items, rowOfMark, Math.max(dangers.length, FIRST_ROWS));
  }
}

function addSwatch(parent, fill) {
  const key = addKey(parent);
  add(key, "rect", { x: -12, y: -7, width: 24, height: 14, fill });
  return key;
}

function fillDepthKey() {
  const keys = style.classes.map(({ label, colour }) => [label, colour]);
  if (content.storms.some((storm) => storm.deadEndWater.length)) keys.push([style.hatchLabel, "url(#hatch-key)"]);
  for (const [label, fill] of [...keys, [style.unknownLabel, "var(--unknown)"]]) {
    const row = add(byId("depths"), "li");
    const swatch = addSwatch(row, fill);
    if (label === style.hatchLabel) addHatch(swatch, "hatch-key");
    add(row, "span", {}, label);
  }
}

function fillLayers() {
  const marks = [...content.storms.flatMap((storm) => storm.allMarks), ...repairMarks];
  const present = new Set([...thingsIn.keys(), ...marks.flatMap((mark) => [mark.symbol, mark.route && mark.stroke])]);
  if (content.kerbs.length) present.add("road");
  if (content.contours.length) present.add("contour");
  for (const [name, look] of Object.entries({ ...style.strokes, ...style.symbols }).reverse()) {
    if (!present.has(name)) continue;
    const row = add(add(byId("layers"), "li"), "label");
    const box = add(row, "input", { type: "checkbox" });
    box.checked = !state.hidden.has(name);
    box.onchange = () => {
      if (box.checked) state.hidden.delete(name);
      else state.hidden.add(name);
      showLayers();
    };
    if (look.corners) addSymbolKey(row, name);
    else addStroke(addKey(row), look, "M-10 0H10");
    add(row, "span", {}, look.label);
  }
}

function fillRepairs() {
  byId("repairs").hidden = !content.repairs.length;
  for (const [kind, repairs] of grouped(content.repairs, (repair) => repair.kind)) {
    const details = add(byId("repairs"), "details");
    add(details, "summary", {}, `${kind} (${repairs.length.toLocaleString("en")})`);
    const list = add(details, "ul", { class: "list" });
    fillList(list, repairs, ({ thing, detail }) => ({ thing, heading: thing.name, text: detail }));
  }
}

function fillFixedPanel() {
  byId("caveat").textContent = content.caveat;
  for (const note of content.notes) add(byId("notes"), "li", {}, note);
  fillDepthKey();
  fillLayers();
  fillRepairs();
  byId("search").oninput = fillRanking;
  byId("search").onkeydown = (event) => {
    if (event.key === "Enter" && !event.isComposing) byId("ranking").querySelector("button")?.click();
  };
  byId("close").onclick = closeCard;
}
