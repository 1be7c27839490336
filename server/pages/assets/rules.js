// Rules in the list: those that are proposed, those that were accepted, and one that is being written.
function ruleItems() {
  const { rules } = state.overview.settings;
  const accepted = Object.entries(rules).filter(([, rule]) => rule);
  const items = [
    ...state.preview.proposed_rules,
    ...accepted.map(([attribute, rule]) => ({ rules: { [attribute]: rule }, isAccepted: true })),
  ];
  if (state.newRule && !items.some((item) => Object.hasOwn(item.rules, state.newRule))) {
    items.push({ rules: { [state.newRule]: "" }, isNew: true });
  }
  return items.map((item) => ({ ...item, key: JSON.stringify([Object.keys(item.rules), item.unpivot?.columns]) }));
}

// A rule's result is a column that the table does not have, but a time of day is joined to its date's own column.
// A rule that is only proposed has been tried.
function outcomesOfRule({ rules, isAccepted, automatic, isNew }) {
  if (isNew) return [];
  const isOwn = (name) => state.columns.some(({ column }) => column === name);
  const isResult = (each) => (!isOwn(each.column) || (automatic && each.applied)) && each.applied?.basis !== "geometry";
  return (isAccepted || automatic ? state.preview.outcomes : state.overview.trials).filter(
    (each) => Object.hasOwn(rules, each.attribute) && isResult(each),
  );
}

function statusOfRule(item) {
  if (!item.isAccepted && !item.automatic) return "doubtful";
  if (outcomesOfRule(item).some((each) => each.obstacle || unknownCodesIn(each.column).length)) return "stopped";
  return item.isAccepted ? "decided" : "sure";
}

const ruleTitle = (item) => (item.isNew ? "New rule" : item.isAccepted || item.automatic ? "Rule" : "Proposed rule");

function ruleCells(item) {
  const [outcome] = outcomesOfRule(item);
  return {
    name: ruleTitle(item),
    values: item.reason ?? Object.values(item.rules).join("; "),
    target: Object.keys(item.rules).join(", ") || "rows",
    result: outcome && resultCell(outcome.column, outcome, statusOfRule(item)),
  };
}

function acceptRule(item) {
  const typed = [...detail.querySelectorAll("textarea")].map((box) => [box.name, box.value.trim()]);
  const rules = Object.fromEntries(typed.filter(([, rule]) => rule));
  if (!Object.keys(rules).length && !item.unpivot) return;
  const description = item.unpivot ? "columns become rows" : `rule for ${Object.keys(rules).join(", ")}`;
  // The focus stays in the text until it is saved, so that a refused rule can be mended.
  saveSettings(description, (settings) => ({
    rules: { ...settings.rules, ...rules },
    unpivot: item.unpivot ?? settings.unpivot,
  })).then(() => {
    if (byId("complaint").hidden && state.current === item.key) focusRow();
  });
}

function dropRule(item) {
  const attributes = Object.keys(item.rules);
  const dropped = Object.fromEntries(attributes.map((attribute) => [attribute, null]));
  state.newRule = null;
  if (item.isNew) draw();
  else if (attributes.length)
    saveSettings(`no rule for ${attributes.join(", ")}`, ({ rules }) => ({ rules: { ...rules, ...dropped } }));
  goToNext();
}

function startRule(attribute) {
  state.newRule = attribute;
  draw();
  goTo(state.items.find((item) => item.rules && Object.hasOwn(item.rules, attribute)).key);
  detail.querySelector("textarea").focus();
}

function ruleEditor(item, [attribute, rule]) {
  const box = having(make("textarea", rule), {
    name: attribute,
    rows: 3,
    spellcheck: false,
    placeholder: `'a constant', or split_part("Column", ' ', 1)`,
  });
  box.onkeydown = (event) => {
    if (!isEnter(event) || event.shiftKey) return;
    event.preventDefault();
    acceptRule(item);
  };
  return make("label.rule", make("span", make("b", attribute), " ="), box);
}

function ruleDetail(item) {
  const { reason, unpivot, rules, automatic } = item;
  return [
    make("h2", ruleTitle(item)),
    reason && make("p.remark", `${capitalized(reason)}.`, automatic && " It is applied unless you drop it."),
    unpivot &&
      make(
        "p",
        `The columns ${unpivot.columns.join(", ")} become rows of ${unpivot.names_to} and ${unpivot.values_to}.`,
      ),
    Object.entries(rules).map((rule) => ruleEditor(item, rule)),
    make(
      "p.buttons",
      button("Accept", () => acceptRule(item), { key: "↵", kind: "primary" }),
      Object.keys(rules).length && button("Drop", () => dropRule(item), { key: "N" }),
    ),
    outcomesOfRule(item).map((outcome) => [outcomeBox(outcome), codesBox(outcome.column)]),
  ];
}
