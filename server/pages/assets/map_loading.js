// Puts the map's content where its own scripts, which follow, expect it.
await (async () => {
  const heading = document.querySelector("h1");
  heading.textContent = "Simulating the flood…";
  try {
    const reply = replyIn((await outside.open()).result);
    // Asking again from here would take the result that the assistant is waiting for.
    if (reply.pending) throw new Error("The simulation goes on. Its map comes with the next reply.");
    if (!reply.map) throw new Error("This run made no map.");
    const pages = await readPages({ map: reply.map });
    const drawn = JSON.parse(pages.map((page) => page.map_text).join(""));
    heading.textContent = document.title = drawn.title;
    document.getElementById("content").textContent = JSON.stringify(drawn.content);
  } catch (error) {
    heading.textContent = error.message;
    await new Promise(() => {}); // there is nothing for the other scripts to draw
  }
  const expand = Object.assign(document.createElement("button"), { id: "expand", textContent: "⤢" });
  expand.setAttribute("aria-label", "Full screen");
  expand.onclick = outside.toggleFullScreen;
  document.getElementById("zoom").prepend(expand);
  document.body.classList.add("loaded");
})();
