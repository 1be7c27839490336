// Writes the output with the harmonize tool, and shows what is wrong with it.
const FINDINGS_SHOWN = 30;
const GIS_FILE = /\.(shp|gpkg|geojson|fgb)$/i;
const written = new Map(); // by subject: the last report
const ownOutputs = new Set(); // which this page wrote, and may replace

// An empty list is: `header_rows: []` says that there is no header.
const isSet = (value) => !["null", "{}"].includes(JSON.stringify(value ?? null));

function harmonizeArguments() {
  const { standard, table } = state.subject;
  const { path, sheet, encoding, header_rows } = table;
  const given = { path, standard, sheet, encoding, header_rows, ...state.overview.conversion };
  return Object.fromEntries(Object.entries(given).filter(([, value]) => isSet(value)));
}

// The box shows a name, which is taken to be beside the table.
const folderOf = (path) => path.slice(0, path.length - fileName(path).length);
const isAbsolute = (path) => /^([\\/~]|[A-Za-z]:)/.test(path);

function offerOutput() {
  const { path } = state.subject.table;
  byId("writing").hidden = !path;
  byId("result").hidden = true;
  byId("replace").checked = false; // it was meant for another file
  if (path)
    byId("output").value =
      `${fileName(path).replace(/\.[^.]*$/, "")}-harmonized.${GIS_FILE.test(path) ? "gpkg" : "csv"}`;
}

async function write() {
  if (!state.subject.table.path || byId("write").disabled) return;
  byId("write").disabled = true;
  byId("result").hidden = true;
  await catchUp();
  const name = byId("output").value.trim();
  const output = isAbsolute(name) ? name : folderOf(state.subject.table.path) + name;
  tell("Writing…");
  await save(async () => {
    try {
      const overwrite = byId("replace").checked || ownOutputs.has(output);
      const report = await callTool("harmonize", { ...harmonizeArguments(), output, overwrite });
      ownOutputs.add(output);
      written.set(state.subject, report);
      Object.assign(state.fromWriting, { questions: [], unknown_codes: report.unknown_codes ?? [] });
      showResult(report);
    } catch (error) {
      showRefusal(error);
    }
  });
  tell("");
  byId("write").disabled = false;
}

function showRefusal(error) {
  const questions = (error.questions ?? []).filter(({ argument }) => SETTINGS.has(argument));
  if (!questions.length) throw new Error(error.message.replace("set `overwrite` to replace it", "tick Replace"));
  state.fromWriting.questions = questions;
  draw();
  const asked = state.columns.find(({ column }) => column === questions[0].column);
  if (asked) goTo(asked.key);
  throw new Error("Nothing was written. First answer what is marked “!”.");
}

function writtenInWords({ output, rows, valid_rows, invalid_rows }) {
  return `Wrote ${counted(rows, "row")} to ${output}: ${valid_rows.toLocaleString("en")} valid, ${invalid_rows.toLocaleString("en")} invalid.`;
}

function showResult(report) {
  const { violations = [], problems = [], review = [], unknown_codes = [], problems_file } = report;
  const findings = [
    ...violations.map((each) => [
      each.attribute,
      each.reason,
      `${counted(each.rows, "row")}, from row ${each.row}${each.text ? `: “${each.text}”` : ""}`,
    ]),
    ...problems.map((each) => [
      each.column,
      each.reason,
      `row ${each.row}: “${each.text}” ${each.kept ? "kept" : "left empty"}`,
    ]),
    ...unknown_codes.map((each) => [
      each.column,
      "unknown code",
      `“${each.text}” left empty in ${counted(each.count, "row")}`,
    ]),
  ];
  const result = byId("result");
  fill(
    result,
    make(
      "p.headline",
      make(
        report.invalid_rows ? "b.warning" : "b.good",
        writtenInWords({ ...report, output: fileName(report.output) }),
      ),
      having(
        button("×", () => ((result.hidden = true), focusRow())),
        { "aria-label": "Close" },
      ),
    ),
    make(
      "div.findings",
      findings
        .slice(0, FINDINGS_SHOWN)
        .map(([name, reason, where]) => [make("b", name), make("span", reason), make("span.muted", where)]),
    ),
    review.length && make("p.muted", `Carried along unconverted: ${listed(review.map(({ column }) => column))}.`),
    problems_file && make("p.muted", `${fileName(problems_file)} lists every problem.`),
  );
  result.hidden = false;
}
