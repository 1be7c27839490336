// The list: one line for each column or rule. The current one's details lie beside it, or under it if narrow.
const list = byId("list");
const detail = byId("detail");
const isWide = matchMedia("(min-width: 900px)");
const rows = new Map(); // by an item's key
let drawnOrder = "";

const MARKS = {
  doubtful: ["?", "To review"],
  stopped: ["!", "Needs an answer"],
  sure: ["✓", "Sure"],
  joined: ["+", "Part of another value"],
  decided: ["✓", "Decided"],
  unmapped: ["–", "Left unmapped"],
  none: ["", "No match"],
};

const LEGEND = make(
  "div.legend",
  make("span"),
  make("span"),
  make("span.values", "Values"),
  make("span", "Attribute"),
  make("span"),
  make("span.result", "Converted"),
);
LEGEND.ariaHidden = true;

function shownItems() {
  const wanted = byId("filter").value.trim().normalize("NFC").toLowerCase();
  const textOf = (item) =>
    item.rules ? Object.keys(item.rules).join(" ") : `${item.column} ${attributeOf(item) ?? ""}`;
  return state.items.filter((item) => textOf(item).normalize("NFC").toLowerCase().includes(wanted));
}

function drawRow(item) {
  if (!rows.has(item.key)) {
    rows.set(item.key, make("button.row"));
    rows.get(item.key).onclick = () => goTo(item.key);
  }
  const status = statusOf(item);
  const [mark, meaning] = MARKS[status];
  const { name, values, target, chance, result } = item.rules ? ruleCells(item) : columnCells(item, status);
  const isCurrent = item.key === state.current;
  const row = having(rows.get(item.key), {
    "data-status": status,
    "aria-current": isCurrent,
    tabindex: isCurrent ? 0 : -1,
  });
  const cell = (kind, text) => having(make(`span.${kind}`, text), { title: text || "" });
  const cells = JSON.stringify([status, name, values, target, chance, result]);
  if (row.cells === cells) return row;
  row.cells = cells;
  const badge = having(make("span.mark", mark), { role: "img", "aria-label": meaning, title: meaning });
  fill(
    row,
    badge,
    cell("name", name),
    cell("values", values),
    cell("target", target),
    make("span.chance", chance),
    cell("result", result),
  );
  return row;
}

// Rows are reused, and moved only if their order has changed, so that the focus and typed text stay.
function drawList() {
  const items = shownItems();
  const drawn = items.map(drawRow);
  const order = JSON.stringify(items.map(({ key }) => [key, state.groups.get(key)]));
  if (order === drawnOrder) return;
  drawnOrder = order;
  const focused = document.activeElement;
  const groups = Object.entries(GROUPS).map(([group, title]) => {
    const own = drawn.filter((_, at) => state.groups.get(items[at].key) === group);
    return own.length && [make("h2", title, make("span.count", String(own.length))), own];
  });
  fill(list, items.length && LEGEND, groups, !items.length && make("p.empty", "No column has that in its name."));
  placeDetail();
  if (focused?.isConnected && document.hasFocus()) focused.focus({ preventScroll: true });
}

function placeDetail() {
  const row = rows.get(state.current);
  if (isWide.matches || !row?.isConnected) {
    if (detail.parentNode !== byId("side")) byId("side").append(detail);
  } else if (row.nextSibling !== detail) row.after(detail);
}

// What had the focus gets it again: the control with the same name, or else the row.
function drawDetail() {
  const focused = detail.contains(document.activeElement) && document.activeElement;
  if (focused && isTyping()) return;
  const item = currentItem();
  fill(detail, item.rules ? ruleDetail(item) : columnDetail(item));
  placeDetail();
  if (focused)
    (
      [...detail.querySelectorAll("button")].find((each) => each.textContent === focused.textContent) ??
      rows.get(state.current)
    ).focus();
}

function focusRow() {
  if (document.hasFocus()) rows.get(state.current)?.focus({ preventScroll: true });
}

// Not scrollIntoView, which would scroll the chat too.
function revealRow() {
  const row = rows.get(state.current);
  if (!row?.isConnected) return;
  const frame = list.getBoundingClientRect();
  const top = row.getBoundingClientRect().top - row.offsetHeight;
  const bottom = (isWide.matches ? row : detail).getBoundingClientRect().bottom + row.offsetHeight;
  list.scrollTop += Math.min(top - frame.top, Math.max(0, bottom - frame.bottom));
}

function goTo(key) {
  const left = currentItem();
  Object.assign(state, { current: key, picked: null, isSearching: false });
  if (!shownItems().includes(currentItem())) {
    byId("filter").value = "";
    drawList();
  }
  present([left, currentItem()]).forEach(drawRow);
  focusRow();
  drawDetail();
  revealRow();
}

function move(steps) {
  const items = shownItems();
  const at = items.findIndex((item) => item.key === state.current);
  if (items.length) goTo(items[Math.max(0, Math.min(items.length - 1, at + steps))].key);
}

// After an answer: to the next open item. With none left, the row stays, so that one key too many decides nothing.
function goToNext() {
  const items = shownItems();
  const at = items.findIndex((item) => item.key === state.current);
  if (state.groups.get(state.current) !== "open") return move(1);
  goTo([...items.slice(at + 1), ...items.slice(0, at)].find(isOpen)?.key ?? state.current);
}
