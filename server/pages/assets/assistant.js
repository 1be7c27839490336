// Tells the assistant, or the command, what was decided. It quotes no cell.
const NAMES_LISTED = 40;
const accounts = new Map(); // by subject
const quoted = (text) => JSON.stringify(text);

function listed(texts) {
  const more = texts.length > NAMES_LISTED ? `, and ${texts.length - NAMES_LISTED} more` : "";
  return texts.slice(0, NAMES_LISTED).join(", ") + more;
}

function tableInWords() {
  const { table, standard, entity, missing_required } = state.overview;
  const settled = state.columns.filter((column) => column.settled_by);
  const open = state.columns.filter(isOpen).map(({ column }) => quoted(column));
  const decided = settled.map(({ column, settled_by }) => `${quoted(column)} -> ${settled_by.attribute ?? "unmapped"}`);
  return present([
    `Reviewed ${quoted(table)} as ${entity} of ${standard}: ${settled.length} decided, ${open.length} left to review.`,
    decided.length && `Decided and saved: ${listed(decided)}.`,
    open.length && `Left to review: ${listed(open)}.`,
    missing_required.length && `Required, and not filled: ${listed(missing_required)}.`,
    written.has(state.subject) && writtenInWords(written.get(state.subject)),
  ]).join("\n");
}

function informAssistant() {
  const repeat = state.overview.preview ? `\nharmonize does the same with ${JSON.stringify(harmonizeArguments())}` : "";
  accounts.set(state.subject, { summary: tableInWords(), repeat });
  const tables = [...accounts.values()].map(({ summary, repeat }) => summary + repeat);
  // A table that was only looked at is no news.
  if (changes)
    outside
      .inform(`The user's answers on the review page. Do not ask or record them again.\n${tables.join("\n\n")}`)
      .catch(complain);
}

async function finish() {
  await catchUp();
  try {
    await outside.finish([...accounts.values()].map(({ summary }) => summary).join("\n\n"));
    if (outside.isHost) tell("Sent to the assistant");
    else showNotice("Every answer is saved. You can close this tab.");
  } catch (error) {
    complain(error);
  }
}
