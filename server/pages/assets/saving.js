// Each answer is shown at once, and saved in its turn. The page then catches up with the new ranking.
const FINDINGS = ["outcomes", "questions", "unknown_codes", "matched_codes", "problems"];
let saves = Promise.resolve();
let changes = 0;
let catchingUp = null;

function save(work) {
  changes += 1;
  complain(null);
  saves = saves.then(work).catch(complain);
  catchUp();
  return saves;
}

// Resolves once the page shows all that has been saved.
function catchUp() {
  document.body.setAttribute("aria-busy", true);
  catchingUp ??= readUntilCurrent()
    .catch((error) => {
      state.unsaved.clear(); // they may not have been saved
      complain(error);
      if (state.overview) draw();
    })
    .finally(() => {
      catchingUp = null;
      document.body.setAttribute("aria-busy", false);
    });
  return catchingUp;
}

// A very wide table's preview does not fit in the first page either.
async function readReview(subject) {
  const pages = await readPages({ subject });
  const { preview } = pages[0].overview;
  for (let page = pages[0]; page.next_finding; ) {
    page = await callTool("page_read", { request: { subject, finding: page.next_finding } });
    for (const name of FINDINGS) preview[name] = preview[name].concat(page.findings[name]);
  }
  return pages;
}

async function readUntilCurrent() {
  for (let seen = -1; seen !== changes;) {
    seen = changes;
    await saves;
    takeReview(await readReview(state.subject));
    for (const [key, { change }] of state.unsaved) if (change <= seen) state.unsaved.delete(key);
    if (seen === changes) state.settings = state.overview.settings;
    draw();
    informAssistant();
  }
}

const saveAnswers = (answers) =>
  callTool("page_save", { request: { subject: state.subject, by: state.author, ...answers } });
const undoInLog = (entries) => callTool("undo", { ...entries, by: state.author });

// `change` saves something, and gives the function that takes it back.
function saveUndoably(description, change) {
  const key = state.current;
  return save(async () => {
    state.undos.push({ description, key, takeBack: await change() });
    tell(`Saved: ${description}`);
  });
}

function undoLast() {
  save(async () => {
    const last = state.undos.at(-1);
    if (!last) return tell("Nothing to undo here. For an earlier visit’s answer, use Take back, Drop or ×.");
    await last.takeBack();
    state.undos.pop();
    tell(`Undone: ${last.description}`);
    if (state.items.some((item) => item.key === last.key)) goTo(last.key);
  });
}

// `choices` are pairs of a column and its attribute, or null for none.
function decide(choices, description) {
  const decisions = choices.map(([{ id }, attribute]) => ({ id, attribute }));
  saveUndoably(description, async () => {
    const { batch } = await saveAnswers({ decisions });
    return () => undoInLog({ batch });
  });
  for (const [{ key, column }, attribute] of choices) {
    state.unsaved.set(key, { attribute, change: changes });
    if (attribute === null) forgetFromWriting((each) => each.column === column);
  }
  draw();
}

function answer(column, attribute) {
  const isSettledSo = isAnswered(column) && attributeOf(column) === attribute && !isHeld(column);
  if (!isSettledSo) decide([[column, attribute]], `${column.column} → ${attribute ?? "unmapped"}`);
  goToNext();
}

function acceptSure() {
  const sure = state.columns.filter(isSure);
  if (sure.length)
    decide(
      sure.map((column) => [column, attributeOf(column)]),
      counted(sure.length, "sure column"),
    );
}

function takeBackDecision(column) {
  saveUndoably(`${column.column} is open again`, async () => {
    const { batch } = await undoInLog({ ids: [column.settled_by.id] });
    return () => undoInLog({ batch });
  });
}

// `choices` are pairs of a reported code and the value that it means.
function saveCodes(choices) {
  const codes = choices.map(([{ column, attribute, text }, value]) => ({ column, attribute, text, value }));
  const description =
    codes.length > 1 ? counted(codes.length, "code") : `${codes[0].text} → ${codes[0].value || "empty"}`;
  saveUndoably(description, async () => {
    const { batch } = await saveAnswers({ codes });
    forgetFromWriting((each) => codes.some(({ column, text }) => each.column === column && each.text === text));
    return () => undoInLog({ batch });
  });
}

// `changed` gives the settings that differ, from those in force when its turn comes.
function saveSettings(description, changed) {
  async function put(settings) {
    state.subject.table.entity = settings.entity;
    try {
      await saveAnswers({ settings });
      state.settings = settings;
    } finally {
      state.subject.table.entity = state.settings.entity;
    }
  }
  return saveUndoably(description, async () => {
    const before = state.settings;
    await put({ ...before, ...changed(before) });
    return () => put(before);
  });
}

function forgetFromWriting(isAnswered) {
  for (const [name, items] of Object.entries(state.fromWriting)) {
    state.fromWriting[name] = items.filter((each) => !isAnswered(each));
  }
}
