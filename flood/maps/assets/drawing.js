// Draws the map. The ground is drawn once and moved; marks keep their size, and are drawn anew at each move.
// The scale bar is part of the same picture, so it stays true however a printer resizes that.
const MANHOLES_FROM = 0.8; // metres to a pixel
const HATCH_SPACING = 7; // pixels, as is the next
const LONGEST_BAR = 130;

const hatch = addHatch(map, "hatch");
const ground = add(map, "g", { id: "ground" });
const screen = add(map, "g");
const layers = {};
const fills = {};

const pathOf = (shape) => shape.map(([x, y, ...steps]) => `M${x} ${y}l${steps.join(" ") || "0 0"}`).join("");
const shapeOf = (name) => layerOf(name).flatMap((thing) => thing.shape);

function addHatch(svg, id) {
  const size = { width: HATCH_SPACING, height: HATCH_SPACING, patternUnits: "userSpaceOnUse" };
  const pattern = add(add(svg, "defs"), "pattern", { id, ...size, patternTransform: "rotate(45)" });
  add(pattern, "rect", { width: 1, height: HATCH_SPACING, fill: "var(--ink)", opacity: 0.55 });
  return pattern;
}

function addStroke(parent, { colour, width, dashes, halo }, d) {
  if (halo) add(parent, "path", { class: "line", d, stroke: "#fff", "stroke-width": 2 * width });
  add(parent, "path", { class: "line", d, stroke: colour, "stroke-width": width, "stroke-dasharray": dashes.join(" ") });
}

function addSymbols(parent, { colour, edge }, d) {
  add(parent, "path", { d, fill: colour, stroke: edge, "stroke-linejoin": "round" });
}

function symbolPath({ corners }, [x, y], radius) {
  return `M${corners.map(([right, up]) => `${(x + right * radius).toFixed(1)} ${(y - up * radius).toFixed(1)}`).join(" ")}z`;
}

function drawGround() {
  const addLayer = (parent, name) => (layers[name] = add(parent, "g", { "data-layer": name }));
  const { contour, ...overWater } = style.strokes;
  add(ground, "path", { d: pathOf(content.modelled), fill: "var(--paper)" });
  addStroke(addLayer(ground, "contour"), contour, pathOf(content.contours));
  // Roads and buildings are filled under the water and only outlined over it, so its colours stay true.
  fills.road = add(ground, "path", { d: pathOf(content.kerbs), fill: "var(--road)" });
  fills.building = add(ground, "path", { d: pathOf(shapeOf("building")), fill: "var(--building)" });
  for (const name of ["water", "hatch", "picked"]) addLayer(ground, name);
  for (const [name, stroke] of Object.entries(overWater)) {
    addStroke(addLayer(ground, name), stroke, pathOf(name === "road" ? content.kerbs : shapeOf(name)));
  }
  for (const name of [...Object.keys(style.symbols), "ring", "labels", "furniture"]) addLayer(screen, name);
}

function drawStorm() {
  const { water, deadEndWater, marks } = state.storm;
  layers.water.replaceChildren();
  style.classes.forEach(({ colour }, grade) => {
    const seamless = { stroke: colour, "stroke-width": 0.6, "vector-effect": "non-scaling-stroke" };
    add(layers.water, "path", { d: pathOf(water[grade]), fill: colour, ...seamless });
  });
  layers.hatch.replaceChildren();
  add(layers.hatch, "path", { d: pathOf(deadEndWater), fill: "url(#hatch)" });
  for (const [name, stroke] of Object.entries(style.strokes).filter(([, each]) => each.halo)) {
    layers[name].replaceChildren();
    const routes = marks.starts.filter((mark) => mark.stroke === name).flatMap((mark) => mark.route ?? []);
    addStroke(layers[name], stroke, pathOf(routes));
  }
}

function showLayers() {
  for (const [name, element] of [...Object.entries(layers), ...Object.entries(fills)]) {
    element.style.display = state.hidden.has(name) ? "none" : "";
  }
  redrawSoon();
}

const plainMark = (symbol, thing) => ({ symbol, thing, at: middleOf(thing), radius: style.symbols[symbol].radius });
const repairMarks = [...repairsOf.keys()].filter((thing) => thing.lines.length).map((thing) => plainMark("repair", thing));
const manholeMarks = layerOf("manhole").map((thing) => plainMark("manhole", thing));

// The marks that are on screen, each with its `spot` and its `size` there.
function visibleMarks() {
  const manholes = camera.pixel <= MANHOLES_FROM ? manholeMarks : [];
  const fineness = Math.min(Math.max(Math.sqrt(1.2 / camera.pixel), 0.55), 1);
  return [...state.storm.allMarks, ...manholes, ...repairMarks]
    .filter((mark) => !state.hidden.has(mark.symbol) && isOnScreen(toScreen(mark.at)))
    .map((mark) => {
      const size = mark.radius * (style.symbols[mark.symbol].shrinks ? fineness : 1);
      return { ...mark, spot: toScreen(mark.at), size };
    });
}

function drawMarks(marks) {
  const bySymbol = grouped(marks, (mark) => mark.symbol);
  for (const [name, symbol] of Object.entries(style.symbols)) {
    layers[name].replaceChildren();
    const paths = (bySymbol.get(name) ?? []).map((mark) => symbolPath(symbol, mark.spot, mark.size));
    // The worst are drawn last and apart, so that no neighbour's edge crosses them.
    for (const d of [paths.slice(style.worstLabelled).join(""), ...paths.slice(0, style.worstLabelled).reverse()]) {
      if (d) addSymbols(layers[name], symbol, d);
    }
  }
}

function drawPicked() {
  layers.picked.replaceChildren();
  layers.ring.replaceChildren();
  if (!state.picked) return;
  const { thing, at } = state.picked;
  const shape = [...(thing && !thing.at ? thing.shape : []), ...routesOf(thing)];
  const glow = { colour: "var(--picked)", width: thing?.isArea ? 6 : 13, dashes: [] };
  if (shape.length) addStroke(layers.picked, glow, pathOf(shape));
  const point = thing?.at ?? at;
  if (!point) return;
  const [cx, cy] = toScreen(point);
  for (const [stroke, width] of [["#fff", 7], ["var(--picked)", 4]]) {
    add(layers.ring, "circle", { cx, cy, r: thing?.at ? 15 : 7, fill: "none", stroke, "stroke-width": width });
  }
}

function drawFurniture() {
  const { furniture } = layers;
  furniture.replaceChildren();
  const longest = LONGEST_BAR * camera.pixel;
  const power = 10 ** Math.floor(Math.log10(longest));
  const metres = [5, 2, 1].map((step) => step * power).find((length) => length <= longest);
  const length = metres / camera.pixel;
  const scale = add(furniture, "g", { id: "scale", transform: `translate(14 ${camera.height - 12})` });
  add(scale, "path", { d: `M0-6V0H${length}v-6`, fill: "none", stroke: "var(--ink)", "stroke-width": 2 });
  add(scale, "text", { x: length / 2, y: -12, fill: "var(--ink)" }, `${metres.toLocaleString("en")} m`);
  const north = add(furniture, "g", { id: "north", transform: `translate(${camera.width - 28} 42) rotate(${content.north})` });
  add(north, "path", { d: "M0-14l8 28-8-7-8 7z", fill: "var(--ink)", stroke: "#fff" });
  add(north, "text", { y: -24, fill: "var(--ink)" }, "N");
  const cross = add(furniture, "g", { id: "cross", transform: `translate(${screenCentre()})` });
  addStroke(cross, { colour: "var(--ink)", width: 2, dashes: [], halo: true }, "M-14 0h9M5 0h9M0-14v9M0 5v9");
}

// From afar, lines are thinner, and those that would bury the water go under it.
function arrangeForDistance() {
  const isFar = camera.pixel > style.far;
  if (isFar === ground.classList.contains("far")) return;
  ground.classList.toggle("far");
  (isFar ? layers.water : layers.left_out).before(...style.outlines.map((name) => layers[name]));
}

function redraw() {
  cancelAnimationFrame(redraw.request);
  const perUnit = 1 / (camera.pixel * content.perMetre);
  map.setAttribute("viewBox", `0 0 ${camera.width} ${camera.height}`);
  ground.setAttribute("transform", `translate(${toScreen([0, 0])}) scale(${perUnit})`);
  hatch.setAttribute("patternTransform", `scale(${1 / perUnit}) rotate(45)`);
  arrangeForDistance();
  const marks = visibleMarks();
  drawMarks(marks);
  drawPicked();
  drawLabels(marks);
  drawFurniture();
}

function redrawSoon() {
  cancelAnimationFrame(redraw.request);
  redraw.request = requestAnimationFrame(redraw);
}
