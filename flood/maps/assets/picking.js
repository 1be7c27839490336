// What lies at a spot, and what is said of it in the storm that is shown.
const LINE_REACH = 0.5; // of the reach for a mark
let cameFrom = null; // what had the focus before the card took it

function distanceToLines([x, y], lines) {
  let least = Infinity;
  for (const line of lines) {
    for (let i = 1; i < line.length; i++) {
      const [[ax, ay], [bx, by]] = [line[i - 1], line[i]];
      const along = ((x - ax) * (bx - ax) + (y - ay) * (by - ay)) / ((bx - ax) ** 2 + (by - ay) ** 2 || 1);
      const share = Math.min(Math.max(along, 0), 1);
      least = Math.min(least, Math.hypot(x - ax - share * (bx - ax), y - ay - share * (by - ay)));
    }
  }
  return least;
}

function isInside([x, y], rings) {
  let crossings = 0;
  for (const ring of rings) {
    for (let i = 1; i < ring.length; i++) {
      const [[ax, ay], [bx, by]] = [ring[i - 1], ring[i]];
      if ((ay > y) !== (by > y) && x < ax + (y - ay) / (by - ay) * (bx - ax)) crossings += 1;
    }
  }
  return crossings % 2 === 1;
}

function nearest(items, distanceOf, reach) {
  let best = null;
  for (const item of items) {
    const distance = distanceOf(item);
    if (distance < reach) [best, reach] = [item, distance];
  }
  return best;
}

function thingNear(layer, at, reach) {
  const area = boxAround(at, reach);
  const near = state.hidden.has(layer) ? [] : layerOf(layer).filter((thing) => overlap(thing.bounds, area));
  const distanceOf = ({ isArea, lines }) => {
    if (isArea) return isInside(at, lines) ? 0 : Infinity;
    return distanceToLines(at, lines);
  };
  return nearest(near, distanceOf, reach);
}

// What a pointer at `spot` means, if it may be `reach` pixels off.
function pickAt(spot, reach) {
  const mark = nearest(visibleMarks(), (each) => Math.hypot(each.spot[0] - spot[0], each.spot[1] - spot[1]) - each.size / 2, reach);
  if (mark) return { thing: mark.thing };
  const at = toGround(spot);
  const metres = LINE_REACH * reach * camera.pixel;
  const routes = state.storm.marks.starts.filter((start) => start.route && !state.hidden.has(start.stroke));
  let thing = nearest(routes, (start) => distanceToLines(at, linesOf(start.route)), metres)?.thing;
  for (const layer of ["pipe", "left_out", "building", "parcel"]) thing ??= thingNear(layer, at, metres);
  return { thing, at };
}

const routesOf = (thing) => marksOn(thing).flatMap((mark) => mark.route ?? []);

// Points close enough together to find a line's or an area's deepest cell.
function* pointsOn({ lines, bounds, isArea }) {
  const step = content.grid.cell / 2;
  for (const line of lines) {
    for (let i = 1; i < line.length; i++) {
      const [[ax, ay], [bx, by]] = [line[i - 1], line[i]];
      const count = Math.ceil(Math.hypot(bx - ax, by - ay) / step) || 1;
      for (let n = 0; n <= count; n++) yield [ax + (bx - ax) * n / count, ay + (by - ay) * n / count];
    }
  }
  if (!isArea) return;
  const { left, top, cell, columns, rows } = content.grid;
  for (let y = Math.max(bounds.top, top); y < Math.min(bounds.bottom, top + rows * cell); y += cell) {
    for (let x = Math.max(bounds.left, left); x < Math.min(bounds.right, left + columns * cell); x += cell) {
      if (cellAt(state.storm.depths, [x, y]) >= WET && isInside([x, y], lines)) yield [x, y];
    }
  }
}

const depthOf = (cell) => (cell === WET ? "under 0.01 m" : `${((cell - WET) / 100).toFixed(2)} m`);

function waterAt(at) {
  const { depths, withoutDeadEnds } = state.storm;
  const cell = cellAt(depths, at);
  if (cell === NOT_MODELLED) return "Not modelled here.";
  if (cell === DRY) return "Dry here.";
  const otherwise = withoutDeadEnds ? cellAt(withoutDeadEnds, at) : cell;
  const aside = otherwise < cell ? `; ${otherwise < WET ? "none" : depthOf(otherwise)} without the dead ends` : "";
  return `Water ${depthOf(cell)} deep here${aside}.`;
}

function waterOn(thing) {
  if (thing.at) return waterAt(thing.at);
  if (!thing.lines.length) return "It has no position.";
  let [least, most] = [Infinity, NOT_MODELLED];
  for (const point of pointsOn(thing)) {
    const cell = cellAt(state.storm.depths, point);
    [least, most] = [Math.min(least, cell), Math.max(most, cell)];
  }
  if (most === NOT_MODELLED) return "Not modelled.";
  const water = most === DRY ? "Dry" : `Water up to ${depthOf(most)} deep`;
  return least === NOT_MODELLED ? `${water}, as far as it is modelled.` : `${water}.`;
}

const titleOf = (thing) => [thing.kind, thing.name].filter(Boolean).join(" ");
const factsOn = (thing) => marksOn(thing).map((mark) => mark.fact).filter(Boolean);

// A heading and then sentences. A brief answer leaves out sizes, levels and repairs.
function answerFor({ thing, at }, isBrief) {
  const street = at && thingNear("road", at, Math.max(style.streetWidth, 4 * camera.pixel));
  if (!thing) return [street ? titleOf(street) : "", waterAt(at)];
  const heading = street && thing.layer === "pipe" ? `${titleOf(thing)}, under ${street.name}` : titleOf(thing);
  const lines = [heading, ...factsOn(thing), at ? waterAt(at) : waterOn(thing)];
  if (isBrief) return lines;
  if (at && thing.isArea) lines.push(`${thing.kind} as a whole: ${waterOn(thing)}`);
  const repairs = (repairsOf.get(thing) ?? []).map(({ kind, detail }) => `Repair, ${kind}: ${detail}.`);
  return [...lines, thing.fact, ...repairs];
}

// How much of the map's top left corner the card hides.
function cardCover() {
  const [card, frame] = [byId("card"), map].map((element) => element.getBoundingClientRect());
  return overlap(card, frame) ? { width: card.right - frame.left, height: card.bottom - frame.top } : { width: 0, height: 0 };
}

function showCard() {
  const answer = byId("answer");
  answer.replaceChildren();
  byId("card").hidden = !state.picked;
  markPickedRows();
  redrawSoon();
  if (!state.picked) return;
  const [heading, ...sentences] = answerFor(state.picked, false);
  add(answer, "b", {}, heading || "This spot");
  add(answer, "p", { class: "note" }, `At ${state.storm.label}`);
  for (const sentence of sentences.filter(Boolean)) add(answer, "p", {}, sentence);
}

function fitPicked() {
  const { thing } = state.picked;
  const points = [...thing.lines, ...linesOf(routesOf(thing))].flat();
  if (points.length) fit(boundsOf(points), cardCover());
}

function pick(picked) {
  state.picked = picked;
  showCard();
  if (routesOf(picked.thing).length) fitPicked();
}

// Picks from a list. Where the page is narrow, the list and the map are not on screen together.
function goTo(thing) {
  pick({ thing });
  fitPicked();
  if (cardCover().width) return;
  cameFrom = document.activeElement;
  byId("card").focus({ preventScroll: true });
  map.scrollIntoView();
}

function closeCard() {
  const hadFocus = byId("card").contains(document.activeElement);
  state.picked = null;
  showCard();
  if (hadFocus) (cameFrom?.isConnected ? cameFrom : map).focus();
  cameFrom = null;
}
