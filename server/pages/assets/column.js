// A column's line in the list, and its details: values, candidates, evidence and the converted values.
const TRIAL_DELAY = 150; // ms, so that passing over a column asks for nothing
const READING_TIME = 400; // ms, in which a key cannot be meant for candidates that have just changed
let trialTimer;
let lastDrawn = { key: null, candidates: "", changedAt: -Infinity };

function columnCells(column, status) {
  const attribute = attributeOf(column);
  const isMapped = attribute !== null && status !== "none";
  const isGuess = isMapped && !isAnswered(column) && status !== "joined";
  const converted = () => resultCell(column.column, outcomeOf(column, attribute), status);
  return {
    name: column.column,
    values: column.values.join(" · "),
    target: isMapped ? attribute : status === "unmapped" && "unmapped",
    chance: isGuess && percent(column.candidates[0].confidence),
    result: isMapped && (isJoined(column) ? "is part of it" : converted()),
  };
}

function resultCell(name, outcome, status) {
  if (status === "stopped") {
    const [question] = questionsOn(name);
    const codes = unknownCodesIn(name).length;
    if (question) return `${SETTINGS.get(question.argument) ?? "Values"}?`;
    return codes ? counted(codes, "unknown code") : "Not applied";
  }
  if (!outcome?.examples.length) return "";
  if (outcome.examples.every(({ before, after }) => before === after) && !outcome.applied.rule) return "as it is";
  return outcome.examples.map((example) => resultInWords(example, outcome)).join(" · ");
}

const pickedOf = (column) =>
  column.candidates.find(({ attribute }) => attribute === state.picked) ?? column.candidates[0];

function pickNext(column, steps) {
  const at = column.candidates.indexOf(pickedOf(column)) + steps;
  pickCandidate(column.candidates[at] ?? pickedOf(column));
}

function pickCandidate({ attribute }) {
  state.picked = attribute;
  drawDetail();
  revealRow();
}

function acceptCandidate(column, candidate) {
  if (candidate && performance.now() - lastDrawn.changedAt > READING_TIME) answer(column, candidate.attribute);
}

function noteCandidates({ key, candidates }) {
  const names = JSON.stringify(candidates.map(({ attribute }) => attribute));
  const hasChanged = key === lastDrawn.key && names !== lastDrawn.candidates;
  const changedAt = key === lastDrawn.key ? lastDrawn.changedAt : -Infinity;
  lastDrawn = { key, candidates: names, changedAt: hasChanged ? performance.now() : changedAt };
}

function columnDetail(column) {
  noteCandidates(column);
  if (state.isSearching) return [make("h2", column.column), searchBox(column)];
  const picked = pickedOf(column);
  const whole = isJoined(column) && picked === column.candidates[0] && fillerOf(picked.attribute);
  const outcome = whole || outcomeOf(column, picked.attribute);
  if (!outcome) askForTrial(column, picked.attribute);
  const isInForce = column.decision === "match" && picked === column.candidates[0];
  return [
    make("h2", column.column),
    make(
      "p.cells",
      column.values.map((value) => make("span", value)),
    ),
    remarksOn(column).map((text) => make("p.remark", text)),
    whole && make("p.remark", `It goes into ${whole.attribute} already, and needs no answer.`),
    questionsOn(column.column).map(questionBox),
    isInForce && codesBox(column.column),
    make(
      "div.candidates",
      column.candidates.map((candidate, at) => candidateLine(column, candidate, at, candidate === picked)),
    ),
    make(
      "p.buttons",
      button("Accept", () => acceptCandidate(column, picked), {
        key: isAsked(column) && !state.picked ? "1" : "↵",
        kind: "primary",
      }),
      button("Other…", startSearch, { key: "/" }),
      button("Unmapped", () => answer(column, null), { key: "N" }),
      column.settled_by && button("Take back", () => takeBackDecision(column)),
    ),
    !(isInForce && questionsOn(column.column).length) && outcomeBox(outcome, isInForce && picked.type === "number"),
  ];
}

// Who said what about the column.
function remarksOn({ description, proposal, settled_by, follows, conflicts, rivals }) {
  const proposer = capitalized(proposal?.by ?? state.subject.proposed_by ?? "assistant");
  return present([
    description && `${proposer} reads it as “${description}”.`,
    proposal &&
      `${proposer} proposed ${proposal.attribute ?? "no attribute"}: ${present([proposal.outcome, proposal.reason]).join(", ")}.`,
    settled_by && `${decisionInWords(settled_by)}.`,
    present([follows, conflicts]).map((each) => `In ${each.table || "another table"}, ${decisionInWords(each)}.`),
    !settled_by && rivals.length && `Also suggested for the same attribute: ${rivals.join(", ")}.`,
  ]);
}

function candidateLine(column, candidate, at, isPicked) {
  const { attribute, confidence, description, evidence, required, type, unit } = candidate;
  const meter = make("span.meter");
  meter.style.setProperty("--share", confidence);
  const line = make(
    "button.candidate",
    make("kbd", String(at + 1)),
    make(
      "span.label",
      make("b", attribute),
      " ",
      make("span.muted", present([unit || type, required && "required"]).join(", ")),
    ),
    meter,
    make("span.chance", column.settled_by?.attribute === attribute ? "100%" : percent(confidence)),
    isPicked && description && make("span.about", description),
    isPicked && evidence && make("span.about.muted", capitalized(evidence)),
  );
  line.onclick = (event) =>
    event.detail === 0 && isPicked ? acceptCandidate(column, candidate) : pickCandidate(candidate);
  return having(line, { "aria-pressed": isPicked, tabindex: -1 });
}

function outcomeBox(outcome, takesUnit = false) {
  if (!outcome) return null;
  const { applied, attribute, column, examples, obstacle } = outcome;
  const title = ["As ", make("b", attribute)];
  if (!applied) return section(title, obstacle && make("p.warning", `Not converted yet: ${withoutAdvice(obstacle)}.`));
  const problem = state.preview.problems.find((each) => each.column === column);
  return section(
    title,
    make(
      "div.examples",
      examples.map((each) => [
        make("span", each.before),
        make("span.muted", "→"),
        having(make("span", resultInWords(each, outcome)), { title: each.after ?? "" }),
      ]),
    ),
    applied.unit && make("p.remark", `Read in ${applied.unit}: ${withoutAdvice(applied.unit_reason)}.`),
    applied.sentinel_count && make("p.remark", `${counted(applied.sentinel_count, "cell")} with no value.`),
    applied.failed &&
      make(
        "p.warning",
        `${counted(applied.failed, "cell")} cannot be converted`,
        problem && `, such as “${problem.text}”: ${problem.reason}`,
        ".",
      ),
    takesUnit && applied.unit && field("Another unit", (unit) => settle("units", column, unit)),
  );
}

function askForTrial(column, attribute) {
  clearTimeout(trialTimer);
  if (!state.overview.preview) return;
  const { trials, subject } = state;
  trialTimer = setTimeout(async () => {
    const request = { subject, trying: { [column.column]: attribute } };
    const reply = await callTool("page_read", { request }).catch(complain);
    if (!reply) return;
    trials.set(trialKey(column.column, attribute), reply.trials[0]);
    if (trials !== state.trials || state.current !== column.key) return;
    drawRow(column);
    drawDetail();
    revealRow();
  }, TRIAL_DELAY);
}
