// Opens the page on the tables of a suggest_matches call.
const TABLE_ARGUMENTS = [
  "path",
  "columns",
  "samples",
  "descriptions",
  "proposals",
  "table",
  "entity",
  "sheet",
  "encoding",
  "header_rows",
];
const HINT = "↑↓ column   ←→ candidate   E edit   R rule   F find";

function draw() {
  const isFirst = !state.current;
  const hadFocus = list.contains(document.activeElement);
  document.body.classList.add("ready");
  arrangeItems();
  drawHeading();
  drawProgress();
  drawBars();
  drawList();
  drawDetail();
  if (isFirst || (hadFocus && !list.contains(document.activeElement))) focusRow();
}

async function openTable(subject) {
  await catchingUp;
  startTable(subject);
  offerOutput();
  complain(null);
  tell(HINT);
  await catchUp();
}

function subjectsOf({ standard, tables, by, ...one }) {
  const tableOf = (given) => Object.fromEntries(TABLE_ARGUMENTS.map((name) => [name, given[name]]));
  return (tables ?? [one]).map((given) => ({ standard, proposed_by: by ?? undefined, table: tableOf(given) }));
}

function listen() {
  const [tables, entities] = [byId("tables"), byId("entities")];
  fill(
    tables,
    state.subjects.map(({ table }, at) => new Option(table.table ?? fileName(table.path ?? `Table ${at + 1}`))),
  );
  tables.hidden = state.subjects.length === 1;
  tables.onchange = () => openTable(state.subjects[tables.selectedIndex]);
  entities.onchange = ({ target: { value: entity } }) => {
    forgetFromWriting(() => true);
    saveSettings(`the table holds ${entity}`, () => ({ entity, rules: {} })).then(() => state.groups.clear());
  };
  byId("filter").oninput = drawList;
  byId("accept-sure").onclick = () => (focusRow(), acceptSure());
  byId("undo").onclick = () => (focusRow(), undoLast());
  byId("expand").onclick = () => outside.toggleFullScreen();
  byId("write").onclick = write;
  byId("output").onkeydown = (event) => isEnter(event) && write();
  byId("done").onclick = finish;
  fill(byId("done"), outside.isHost ? "Tell the assistant" : "Done");
  isWide.onchange = placeDetail;
  addEventListener("keydown", onKey);
}

try {
  const { given, result } = await outside.open();
  const isPending = replyIn(result)?.pending;
  Object.assign(state, { subjects: subjectsOf(given), author: given.author });
  listen();
  const start = () => openTable(state.subjects[0]);
  // These calls are for bulk work, or one of several about the table, so the page waits to be wanted.
  if (isPending || given.offset || given.output || given.matcher) showNotice(button("Review these columns", start));
  else await start();
} catch (error) {
  showNotice(error.message);
}
