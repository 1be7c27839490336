// The study's data, and what is being looked at. Users' text reaches the page through textContent alone.
const byId = (id) => document.getElementById(id);
const content = JSON.parse(byId("content").textContent);
const { style, things } = content;
const map = byId("map");

// `picked` is {thing, at}, either of which may be missing. It holds no answer, so none can go stale.
const state = { storm: null, picked: null, hidden: new Set(["repair"]) };

function add(parent, tag, attributes = {}, text = "") {
  const namespace = tag === "svg" ? map.namespaceURI : parent.namespaceURI;
  const element = parent.appendChild(document.createElementNS(namespace, tag));
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.textContent = text;
  return element;
}

const inMetres = ([x, y]) => [x / content.perMetre, y / content.perMetre];

// A shape's lines, each as a list of points in metres.
function linesOf(shape) {
  return shape.map((steps) => {
    const points = [];
    for (let i = 0, x = 0, y = 0; i < steps.length; i += 2) {
      x += steps[i];
      y += steps[i + 1];
      points.push(inMetres([x, y]));
    }
    return points;
  });
}

function boundsOf(points) {
  const bounds = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const [x, y] of points) {
    bounds.left = Math.min(bounds.left, x);
    bounds.right = Math.max(bounds.right, x);
    bounds.top = Math.min(bounds.top, y);
    bounds.bottom = Math.max(bounds.bottom, y);
  }
  return bounds;
}

function grouped(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(item);
  }
  return groups;
}

// The middle of a thing's first line.
function middleOf(thing) {
  const [line] = thing.lines;
  const [a, b] = [line[Math.floor((line.length - 1) / 2)], line[Math.floor(line.length / 2)]];
  return [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];
}

for (const thing of things) {
  thing.lines = linesOf(thing.shape);
  thing.bounds = boundsOf(thing.lines.flat());
  thing.isArea = thing.layer === "building" || thing.layer === "parcel";
  thing.at = thing.lines[0]?.length === 1 ? thing.lines[0][0] : null;
}
for (const repair of content.repairs) repair.thing = things[repair.thing];
for (const storm of content.storms) {
  storm.allMarks = Object.values(storm.marks).flat();
  for (const mark of storm.allMarks) {
    mark.thing = things[mark.thing];
    mark.at = middleOf(mark.thing);
  }
  storm.marksOn = grouped(storm.allMarks, (mark) => mark.thing);
}
const thingsIn = grouped(things, (thing) => thing.layer);
const layerOf = (name) => thingsIn.get(name) ?? [];
const repairsOf = grouped(content.repairs, (repair) => repair.thing);
const marksOn = (thing) => state.storm.marksOn.get(thing) ?? [];

// A cell of a depth grid is one of these, or else its depth in centimetres above WET.
const [NOT_MODELLED, DRY, WET] = [0, 1, 2];

async function unpack(packed) {
  const bytes = Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0));
  const stream = new Response(bytes).body.pipeThrough(new DecompressionStream("deflate"));
  return new Uint16Array(await new Response(stream).arrayBuffer());
}

for (const storm of content.storms) {
  storm.depths = await unpack(storm.depths);
  storm.withoutDeadEnds &&= await unpack(storm.withoutDeadEnds);
}

function cellAt(grid, [x, y]) {
  const { left, top, cell, columns, rows } = content.grid;
  const [column, row] = [Math.floor((x - left) / cell), Math.floor((y - top) / cell)];
  return column >= 0 && column < columns && row >= 0 && row < rows ? grid[row * columns + column] : NOT_MODELLED;
}
