// The whole review by keyboard.
const PAGE_STEP = 15; // rows

// To the first thing to fill in: a question's choices, a code, a unit or a rule.
function edit() {
  detail.querySelector(":is(.question, .codes) button, input, textarea")?.focus();
}

// To the first column that was found. Unless `showsAll`, the list keeps to those.
function goToFound(showsAll) {
  const found = shownItems();
  const wanted = byId("filter").value.trim().toLowerCase();
  const first = found.find(({ column }) => column?.toLowerCase() === wanted) ?? found[0];
  if (!first) return;
  if (showsAll) byId("filter").value = "";
  drawList();
  goTo(first.key);
}

const KEYS = {
  ArrowDown: () => move(1),
  ArrowUp: () => move(-1),
  j: () => move(1),
  k: () => move(-1),
  PageDown: () => move(PAGE_STEP),
  PageUp: () => move(-PAGE_STEP),
  Home: () => move(-Infinity),
  End: () => move(Infinity),
  a: acceptSure,
  u: undoLast,
  w: write,
  f: () => byId("filter").select(),
  e: edit,
};
const COLUMN_KEYS = {
  Enter: (column) => (isAsked(column) && !state.picked ? edit() : acceptCandidate(column, pickedOf(column))),
  ArrowRight: (column) => pickNext(column, 1),
  ArrowLeft: (column) => pickNext(column, -1),
  "/": startSearch,
  n: (column) => answer(column, null),
  r: (column) => state.overview.preview && startRule(pickedOf(column).attribute),
  ...Object.fromEntries(
    [1, 2, 3, 4, 5].map((number) => [number, (column) => acceptCandidate(column, column.candidates[number - 1])]),
  ),
};
const RULE_KEYS = { Enter: acceptRule, n: dropRule };
const MAY_REPEAT = /^(Arrow|Page|[jk]$)/;

// With a Korean or Russian layout, a letter's key goes by its place.
function keyOf({ key, code }) {
  if (/^Key/.test(code) && !/^[ -~]$/.test(key)) return code.slice("Key".length).toLowerCase();
  return key.length === 1 ? key.toLowerCase() : key;
}

function onKey(event) {
  if (!document.body.classList.contains("ready") || event.ctrlKey || event.metaKey || event.altKey) return;
  const key = keyOf(event);
  const { target } = event;
  if (key === "Escape") {
    if (state.isSearching) goTo(state.current);
    return focusRow();
  }
  if (target === byId("filter") && (isEnter(event) || key === "ArrowDown")) {
    event.preventDefault();
    return goToFound(key === "Enter");
  }
  if (target.matches("input:not([type=checkbox]), textarea, select")) return;
  if (key === "Enter" && target.matches("button:not(.row, .candidate)")) return;
  const item = currentItem();
  const action = KEYS[key] ?? (shownItems().includes(item) && (item.rules ? RULE_KEYS : COLUMN_KEYS)[key]);
  if (!action) return;
  event.preventDefault();
  if (!event.repeat || MAY_REPEAT.test(key)) action(item);
}
