// Finds another attribute for a column, by its words or its meaning.
const SEARCH_DELAY = 120; // ms after a key
const RESULTS_SHOWN = 30;

function startSearch() {
  state.isSearching = true;
  focusRow();
  drawDetail();
  revealRow();
  detail.querySelector("input").focus({ preventScroll: true });
}

async function findAttributes(words) {
  const { standard, table } = state.subject;
  const wanted = words ? { search: words } : { attributes: true };
  const { items } = await callTool("list_standards", { standard, entity: table.entity, ...wanted });
  return items.filter((item) => item.kind === "attribute").slice(0, RESULTS_SHOWN);
}

function searchBox(column) {
  const input = having(make("input.search"), {
    placeholder: "Search the attributes",
    role: "combobox",
    "aria-label": "Search the attributes",
    "aria-controls": "found",
    "aria-expanded": true,
  });
  const results = having(make("div.found"), { id: "found", role: "listbox", "aria-label": "Attributes" });
  let found = [];
  let at = 0;
  let searching;

  function drawResults() {
    fill(
      results,
      found.map(({ name, description, unit, type, labels }, place) => {
        const facts = present([Object.values(labels ?? {}), unit || type]).join(", ");
        const option = make(
          "div.option",
          make("b", name),
          " ",
          make("span.muted", facts),
          make("span.about", description),
        );
        option.onclick = () => answer(column, name);
        return having(option, { id: `found-${place}`, role: "option", "aria-selected": place === at });
      }),
    );
    input.setAttribute("aria-activedescendant", `found-${at}`);
    const chosen = results.children[at];
    if (chosen) results.scrollTop = chosen.offsetTop + chosen.offsetHeight - results.clientHeight / 2;
  }

  async function search(delay) {
    const words = input.value.trim();
    const isOutdated = () => words !== input.value.trim();
    await new Promise((resolve) => setTimeout(resolve, delay));
    const attributes = isOutdated() ? [] : await findAttributes(words).catch(complain);
    if (isOutdated()) return;
    [found, at] = [attributes ?? [], 0];
    drawResults();
    revealRow();
  }

  input.oninput = () => (searching = search(SEARCH_DELAY));
  input.onkeydown = async (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) {
      event.preventDefault();
      at = Math.max(0, Math.min(found.length - 1, at + step));
      drawResults();
    } else if (isEnter(event)) {
      event.preventDefault();
      await searching; // a quick typist's Enter is for what was typed
      if (found[at] && input.isConnected) answer(column, found[at].name);
    }
  };
  searching = search(0);
  return [
    input,
    results,
    make(
      "p.buttons",
      button("Back", () => goTo(column.key), { key: "Esc" }),
    ),
  ];
}
