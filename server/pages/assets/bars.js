// Around the list: the heading, what concerns the whole table, and messages.
const REQUIRED_SHOWN = 30;
const WORTH_A_LOOK = 0.05; // a column's chance of holding a required attribute

const tell = (text) => fill(byId("status"), text);

function complain(error) {
  byId("complaint").hidden = !error;
  fill(byId("complaint"), error?.message);
  if (error && !state.overview) showNotice(error.message);
}

// In place of the whole page.
function showNotice(...content) {
  fill(byId("notice"), content);
  document.body.classList.remove("ready");
}

function drawHeading() {
  const { table, standard, entity, entities } = state.overview;
  const name = state.subject.table.path ? fileName(state.subject.table.path) : table || "Table";
  document.title = `Review ${name}`;
  fill(byId("table"), name);
  fill(byId("standard"), `→ ${standard}`);
  byId("table").hidden = state.subjects.length > 1;
  if (byId("entities").length !== entities.length)
    fill(
      byId("entities"),
      entities.map((each) => new Option(each, each)),
    );
  Object.assign(byId("entities"), { value: entity, disabled: entities.length === 1 });
  const sure = state.columns.filter(isSure).length;
  fill(byId("accept-sure"), `Accept ${sure || "all"} sure `, make("kbd", "A"));
  byId("accept-sure").disabled = !sure;
  byId("undo").disabled = !state.undos.length;
}

function drawProgress() {
  const statuses = state.columns.map(statusOf);
  fill(
    byId("progress"),
    ["decided", "unmapped", "sure", "joined", "stopped", "doubtful", "none"].map((status) => {
      const part = having(make("span"), { "data-status": status });
      part.style.flexGrow = statuses.filter((each) => each === status).length;
      return part;
    }),
  );
}

// Goes to the open column that most likely holds the attribute. If none may, a rule can give it.
function fillRequired(attribute) {
  const chanceIn = (column) => column.candidates.find((each) => each.attribute === attribute)?.confidence ?? 0;
  const open = state.columns.filter((column) => isOpen(column) || statusOf(column) === "none");
  const [likeliest] = open.sort((one, other) => chanceIn(other) - chanceIn(one));
  if (likeliest && chanceIn(likeliest) >= WORTH_A_LOOK) {
    goTo(likeliest.key);
    pickCandidate({ attribute });
  } else if (state.overview.preview) startRule(attribute);
}

function requiredBar() {
  const missing = state.overview.missing_required;
  return (
    missing.length &&
    make(
      "p.bar.required",
      make("span", "Required, not filled"),
      missing
        .slice(0, REQUIRED_SHOWN)
        .map((attribute) => button(attribute, () => fillRequired(attribute), { kind: "chip" })),
      missing.length > REQUIRED_SHOWN && `and ${missing.length - REQUIRED_SHOWN} more`,
    )
  );
}

const without = (object, name) => Object.fromEntries(Object.entries(object).filter(([key]) => key !== name));

function settingsBar() {
  const { settings } = state.overview;
  const chip = (label, changed) =>
    having(
      button(`${label} ×`, () => saveSettings(`took back ${label}`, changed), { kind: "chip" }),
      { "aria-label": `Take back ${label}` },
    );
  const chips = present([
    Object.entries(settings.units).map(([column, unit]) =>
      chip(`${column} in ${unit}`, ({ units }) => ({ units: without(units, column) })),
    ),
    [...SETTINGS].map(
      ([name, label]) =>
        name !== "units" &&
        settings[name] &&
        chip(`${label}: ${choiceInWords(settings[name])}`, () => ({ [name]: null })),
    ),
    Object.entries(settings.rules).map(
      ([name, rule]) => !rule && chip(`no rule for ${name}`, ({ rules }) => ({ rules: without(rules, name) })),
    ),
    settings.unpivot && chip("columns as rows", () => ({ unpivot: null, rules: {} })),
  ]);
  return chips.length && make("p.bar", make("span", "Your answers"), chips);
}

function drawBars() {
  const bars = byId("bars");
  const hadFocus = bars.contains(document.activeElement);
  if (hadFocus && isTyping()) return;
  const names = new Set(state.columns.map(({ column }) => column));
  fill(
    bars,
    state.preview.error && make("p.bar.warning", state.preview.error),
    requiredBar(),
    openQuestions()
      .filter(({ column }) => !names.has(column))
      .map(questionBox),
    settingsBar(),
    state.notes.map((note) => make("p.bar.muted", note)),
  );
  if (hadFocus) focusRow();
}
