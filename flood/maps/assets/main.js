// Everything that depends on the storm is drawn and worded anew, the open card included.
function showStorm(storm) {
  const pickedDeepest = state.picked?.thing?.layer === "deepest";
  const oldRoute = state.picked && pathOf(routesOf(state.picked.thing));
  state.storm = storm;
  for (const each of content.storms) each.button.setAttribute("aria-pressed", each === storm);
  // The deepest spot of one storm is just a spot in another.
  if (pickedDeepest) state.picked = { at: state.picked.thing.at };
  hideTip();
  drawStorm();
  fillStormPanel();
  showCard();
  if (state.picked && pathOf(routesOf(state.picked.thing)) !== oldRoute) fitPicked();
  redraw();
}

for (const storm of content.storms) {
  storm.button = add(byId("storms"), "button", {}, storm.label);
  storm.button.onclick = () => showStorm(storm);
}
drawGround();
fillFixedPanel();
showStorm(content.storms[Math.floor(content.storms.length / 2)]);
showLayers();
measureScreen();
listenToPointers();
listenToKeys();
new ResizeObserver(measureScreen).observe(map);
document.fonts.ready.then(redrawSoon);
