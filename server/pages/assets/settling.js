// Questions on a column's values: its unit, the order of its dates, and what its codes mean.
const CODES_SHOWN = 50;

// `column` counts only for `units`. The other settings hold for the whole table.
function settle(argument, column, value) {
  const subject = argument === "units" ? column : SETTINGS.get(argument);
  focusRow();
  saveSettings(`${subject}: ${choiceInWords(value)}`, ({ units }) => {
    forgetFromWriting((each) => each.argument === argument && (argument !== "units" || each.column === column));
    return argument === "units" ? { units: { ...units, [column]: value } } : { [argument]: value };
  });
}

function questionBox({ text, argument, column, choices }) {
  const isAnswerable = SETTINGS.has(argument) && (column || argument !== "units");
  const give = (value) => settle(argument, column, value);
  return make(
    "div.question",
    make("p", `${capitalized(isAnswerable ? withoutAdvice(text) : text)}.`),
    isAnswerable &&
      make(
        "p.buttons",
        choices.map((choice) => button(choiceInWords(choice), () => give(choice))),
        (argument === "units" || !choices.length) && field(SETTINGS.get(argument), give),
      ),
  );
}

function codesBox(column) {
  const unknown = unknownCodesIn(column);
  const matched = state.preview.matched_codes.filter((code) => code.column === column);
  const likely = unknown.filter((code) => code.decision === "review" && code.suggestions.length);
  const [first] = [...unknown, ...matched];
  if (!first) return null;
  const allowed = state.preview.code_lists[first.attribute] ?? [];
  return make(
    unknown.length ? "div.question" : "div.section",
    make("h3", unknown.length ? "What do these codes mean?" : "Matched codes"),
    make("div.codes", [...unknown, ...matched].slice(0, CODES_SHOWN).map(codeLine)),
    having(
      make(
        "datalist",
        allowed.map((value) => make("option", value)),
      ),
      { id: "allowed" },
    ),
    likely.length > 1 &&
      button(`Accept ${counted(likely.length, "suggested code")}`, () =>
        saveCodes(likely.map((code) => [code, code.suggestions[0].value])),
      ),
  );
}

// An unknown code, or one that was matched and can be overruled.
function codeLine(code) {
  const give = (value) => {
    focusRow();
    saveCodes([[code, value]]);
  };
  const isMatched = "reason" in code;
  const meaning = having(field(`What “${code.text}” means`, give), { list: "allowed" });
  meaning.placeholder = isMatched ? String(code.value ?? "(empty)") : "Means…";
  meaning.title = code.reason ?? "";
  meaning.classList.toggle("matched", isMatched);
  meaning.oninput = (event) => {
    if ((event.inputType ?? "insertReplacementText") === "insertReplacementText") give(meaning.value); // taken from the list
  };
  const likely = code.decision === "review" && code.suggestions[0];
  return [
    make("span", code.text, " ", make("span.muted", `×${code.count.toLocaleString("en")}`)),
    make(
      "span.buttons",
      likely && button(`${likely.value}?`, () => give(likely.value)),
      meaning,
      !isMatched &&
        having(
          button("Empty", () => give("")),
          { "aria-label": `Leave “${code.text}” empty` },
        ),
    ),
  ];
}
