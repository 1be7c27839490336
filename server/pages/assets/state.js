// What the server last said of the table, and what is being looked at.
const state = { subjects: [], author: undefined };
const keptBySubject = new Map(); // what outlasts a look at another table

const newlyKept = () => ({
  undos: [],
  fromWriting: { questions: [], unknown_codes: [] }, // what only the whole file showed
});

function startTable(subject) {
  if (!keptBySubject.has(subject)) keptBySubject.set(subject, newlyKept());
  Object.assign(state, {
    subject,
    overview: null,
    preview: null,
    settings: null,
    notes: [],
    columns: [],
    items: [], // the list's columns and rules, in its order
    groups: new Map(), // by an item's key
    current: null, // an item's key
    picked: null, // the attribute that is highlighted, if not the first candidate
    isSearching: false,
    newRule: null, // the attribute of one that is being written
    unsaved: new Map(), // by a column's key: an answer that the server has yet to show
    trials: new Map(),
    ...keptBySubject.get(subject),
  });
}

const NO_PREVIEW = {
  outcomes: [],
  questions: [],
  proposed_rules: [],
  unknown_codes: [],
  matched_codes: [],
  problems: [],
};
const trialKey = (column, attribute) => JSON.stringify([column, attribute]);
const currentItem = () => state.items.find((item) => item.key === state.current);

function takeReview(pages) {
  const [{ overview, notes }] = pages;
  Object.assign(state, { overview, notes, preview: overview.preview ?? NO_PREVIEW });
  state.subject.table.entity = overview.entity; // so that it does not change under the person's hands
  state.columns = pages.flatMap((page) => page.columns);
  for (const [place, column] of state.columns.entries()) column.key = `${place} ${column.column}`;
  state.trials = new Map(overview.trials.map((trial) => [trialKey(trial.column, trial.attribute), trial]));
}

function distinct(items, keyOf) {
  return [...new Map(items.map((item) => [keyOf(item), item])).values()];
}

// Finds a list's items by one field. Every row asks, so each list is indexed once, and must not be changed.
function finderBy(field) {
  const indexes = new WeakMap();
  return (items, wanted) => {
    if (!indexes.has(items)) {
      const index = new Map(items.map((item) => [item[field], []]));
      for (const item of items) index.get(item[field]).push(item);
      indexes.set(items, index);
    }
    return indexes.get(items).get(wanted) ?? [];
  };
}

const [ofColumn, ofAttribute] = [finderBy("column"), finderBy("attribute")];
const foundOn = (name, list) => [state.preview, state.fromWriting].flatMap((found) => ofColumn(found[list], name));

function openQuestions() {
  const questions = [...state.preview.questions, ...state.fromWriting.questions];
  return distinct(questions, ({ column, argument }) => trialKey(column, argument));
}

const questionsOn = (name) => distinct(foundOn(name, "questions"), ({ argument }) => argument);
const unknownCodesIn = (name) => distinct(foundOn(name, "unknown_codes"), ({ text }) => text);

// What becomes of a column as an attribute: in the output as it stands, or else in a trial.
function outcomeOf(column, attribute) {
  const actual = ofColumn(state.preview.outcomes, column.column).find((each) => each.attribute === attribute);
  const isInForce = actual && (actual.applied || column.decision === "match");
  return isInForce ? actual : state.trials.get(trialKey(column.column, attribute));
}

// The attribute that a column has, or is most likely to get. Null if it is left unmapped.
function attributeOf(column) {
  if (state.unsaved.has(column.key)) return state.unsaved.get(column.key).attribute;
  return column.settled_by ? column.settled_by.attribute : column.candidates[0].attribute;
}

const isHeld = (column) => column.decision === "match" && Boolean(outcomeOf(column, attributeOf(column))?.obstacle);
const isAsked = ({ column }) => questionsOn(column).length + unknownCodesIn(column).length > 0;
const isAnswered = (column) => Boolean(column.settled_by) || state.unsaved.has(column.key);
const fillerOf = (attribute) => ofAttribute(state.preview.outcomes, attribute).find((each) => each.applied);

// Read by the rule that fills its attribute, or as a date's time of day. Any other rival is held, with an obstacle.
function isJoined(column) {
  const hasOutcome = ofColumn(state.preview.outcomes, column.column).length > 0;
  return column.decision !== "no_match" && !hasOutcome && !isAsked(column) && Boolean(fillerOf(attributeOf(column)));
}

function statusOf(item) {
  if (item.rules) return statusOfRule(item);
  if (state.unsaved.has(item.key)) return attributeOf(item) === null ? "unmapped" : "decided";
  if (isAsked(item) || isHeld(item)) return "stopped";
  if (item.settled_by) return item.settled_by.attribute ? "decided" : "unmapped";
  if (isJoined(item)) return "joined";
  return { review: "doubtful", match: "sure", no_match: "none" }[item.decision];
}

const isSure = (item) => statusOf(item) === "sure";
const isOpen = (item) => ["doubtful", "stopped"].includes(statusOf(item));

const GROUPS = { open: "To review", rules: "Rules", sure: "Sure", none: "No match", decided: "Decided" };

function groupOf(item) {
  if (isOpen(item)) return "open";
  if (item.rules || statusOf(item) === "joined") return "rules";
  return isAnswered(item) ? "decided" : statusOf(item);
}

// An item stays in the group where it was first seen, so that an answer moves no row. Only a new doubt does.
function arrangeItems() {
  const items = [...ruleItems(), ...state.columns];
  for (const item of items) {
    if (isOpen(item) || !state.groups.has(item.key)) state.groups.set(item.key, groupOf(item));
  }
  state.items = Object.keys(GROUPS).flatMap((group) => items.filter((item) => state.groups.get(item.key) === group));
  if (!currentItem()) state.current = state.items[0].key;
}
