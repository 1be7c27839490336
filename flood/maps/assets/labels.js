// Labels are placed in order of importance, each where it covers no other and no labelled mark.
const LABEL_GAPS = [3, 20, 44, 72]; // pixels from a mark's edge; all but the first need a leader
const LABEL_SIDES = [[1, -1], [-1, -1], [1, 1], [-1, 1], [1, 0], [-1, 0], [0, -1], [0, 1]];
const LABEL_HEIGHT = 15;
const BESIDE_STREET = 10;
const SAMPLES = 12; // of the water under a label
const PIXELS_PER_LABEL = 18000; // of the map's area
const IDS_FROM = 0.4; // metres to a pixel
const LABELLED_IN_TURN = ["deepest", "flooded_shelter", "stranded", "shelter", "unknown_shelter", "dead_end", "start", "cctv"];
const ruler = document.createElement("canvas").getContext("2d");

const boxAround = ([x, y], halfWidth, halfHeight = halfWidth) => (
  { left: x - halfWidth, right: x + halfWidth, top: y - halfHeight, bottom: y + halfHeight });
const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

class Labels {
  constructor(marks) {
    const { width, height } = camera;
    const scale = boxAround([80, height - 16], 72, 16);
    const north = boxAround([width - 28, 34], 14, 26);
    const buttons = boxAround([width - 30, height - 78], 24, 72);
    this.card = { left: 0, top: 0, right: cardCover().width, bottom: cardCover().height };
    this.taken = [scale, north, buttons, this.card];
    this.written = [];
    this.marks = marks.filter((mark) => mark.symbol !== "manhole").map((mark) => boxAround(mark.spot, 2));
    const routes = linesOf(state.storm.marks.starts.flatMap((start) => start.route ?? []));
    this.routes = routes.flatMap((line) => line.slice(1).map((point, i) => boundsOf([line[i], point].map(toScreen))));
    ruler.font = `12px ${getComputedStyle(map).fontFamily}`;
  }

  isFree(box) {
    const isInside = isOnScreen([box.left, box.top]) && isOnScreen([box.right, box.bottom]);
    return isInside && !this.taken.some((other) => overlap(box, other));
  }

  // What a label there would hide, in steps away from its mark.
  harm(box, leader) {
    let wet = 0;
    for (let i = 0; i < SAMPLES; i++) {
      const spot = [box.left + (box.right - box.left) * i / (SAMPLES - 1), i % 2 ? box.top : box.bottom];
      if (cellAt(state.storm.depths, toGround(spot)) >= WET + 100 * style.notableDepth) wet += 1;
    }
    const hides = (other) => overlap(box, other);
    const amounts = {
      water: wet / SAMPLES,
      mark: this.marks.filter(hides).length,
      route: this.routes.some(hides),
      crossing: this.written.some((other) => overlap(boundsOf(leader), other)),
    };
    return Object.entries(amounts).reduce((sum, [kind, amount]) => sum + style.labelCosts[kind] * amount, 0);
  }

  // Near the mark, where it hides least. With no room, it is left out.
  beside(spot, radius, text, colour, isMinor) {
    const half = [ruler.measureText(text).width / 2 + 2, LABEL_HEIGHT / 2];
    let best = { cost: Infinity };
    for (const [remoteness, gap] of (isMinor ? LABEL_GAPS.slice(0, 1) : LABEL_GAPS).entries()) {
      for (const side of best.cost > remoteness ? LABEL_SIDES : []) {
        const away = (distance) => spot.map((value, axis) => value + side[axis] * distance / Math.hypot(...side));
        const centre = away(radius + gap).map((value, axis) => value + side[axis] * half[axis]);
        const box = boxAround(centre, ...half);
        const leader = [away(radius), away(radius + gap)];
        const cost = this.isFree(box) ? remoteness + this.harm(box, leader) : Infinity;
        if (cost < best.cost) best = { cost, centre, box, leader: remoteness && leader };
      }
    }
    if (best.leader) this.lead(...best.leader);
    if (best.box) this.write(best, text, colour, isMinor);
  }

  lead(from, to) {
    this.taken.push(boundsOf([from, to]));
    addStroke(layers.labels, { colour: "var(--ink)", width: 1, dashes: [], halo: true }, `M${from}L${to}`);
  }

  write({ centre: [x, y], box }, text, fill, isMinor) {
    this.taken.push(box);
    this.written.push(box);
    const plate = { x: box.left, y: box.top, width: box.right - box.left, height: LABEL_HEIGHT, rx: 3 };
    if (!isMinor) add(layers.labels, "rect", { ...plate, fill: "#fff", opacity: 0.88 });
    add(layers.labels, "text", { x, y, fill, class: isMinor ? "minor" : "" }, text);
  }

  // At the free sign nearest to the middle of those on screen, if the street is as long as its name.
  along(street) {
    const signs = street.signs
      .map((sign) => ({ spot: toScreen(inMetres(sign)), angle: sign[2] }))
      .filter(({ spot }) => isOnScreen(spot));
    const width = signs.length && ruler.measureText(street.label).width;
    const { left, top, right, bottom } = street.bounds;
    if (!width || Math.hypot(right - left, bottom - top) / camera.pixel < width) return false;
    const middle = signs[Math.floor(signs.length / 2)].spot;
    const offCentre = ({ spot }) => Math.hypot(spot[0] - middle[0], spot[1] - middle[1]);
    for (const { spot, angle } of signs.sort((a, b) => offCentre(a) - offCentre(b))) {
      const [cos, sin] = [Math.cos, Math.sin].map((of) => of(angle * Math.PI / 180));
      const boxes = []; // a row of small ones, since the text slants
      for (let step = -width / 2; step <= width / 2; step += LABEL_HEIGHT / 2) {
        const centre = [spot[0] + step * cos + BESIDE_STREET * sin, spot[1] + step * sin - BESIDE_STREET * cos];
        boxes.push(boxAround(centre, LABEL_HEIGHT / 2));
      }
      if (!boxes.every((box) => this.isFree(box))) continue;
      this.taken.push(...boxes);
      const transform = `translate(${spot}) rotate(${angle})`;
      add(layers.labels, "text", { y: -BESIDE_STREET, transform, fill: "var(--muted)", class: "minor" }, street.label);
      return true;
    }
    return false;
  }
}

const isOverflow = (mark) => mark.symbol.endsWith("overflow");

// The marks to label, most important first. No kind takes more than half of the room.
function marksToLabel(marks, room, isCloseUp) {
  const half = Math.ceil(room / 2);
  const worst = marks.filter(isOverflow).slice(0, isCloseUp ? half : Math.min(style.worstLabelled, Math.ceil(room / 3)));
  const others = grouped(marks.filter((mark) => mark.label && !isOverflow(mark)), (mark) => mark.symbol);
  const picked = marks.filter((mark) => mark.label && mark.thing === state.picked?.thing).slice(0, 1);
  const rest = LABELLED_IN_TURN.flatMap((symbol) => others.get(symbol)?.slice(0, Math.min(half, style.mostLabelled)) ?? []);
  return [...new Set([...picked, ...worst, ...rest])].slice(0, room);
}

function drawLabels(marksOnScreen) {
  layers.labels.replaceChildren();
  const labels = new Labels(marksOnScreen);
  const marks = marksOnScreen.filter((mark) => !overlap(labels.card, boxAround(mark.spot, 0)));
  const room = Math.ceil(camera.width * camera.height / PIXELS_PER_LABEL);
  const isCloseUp = camera.pixel <= IDS_FROM;
  const labelled = marksToLabel(marks, room, isCloseUp);
  const sizeOf = (mark) => (mark.thing === state.picked?.thing ? 17 : mark.size); // clear of the ring
  for (const mark of labelled) labels.taken.push(boxAround(mark.spot, sizeOf(mark)));
  for (const mark of labelled) {
    labels.beside(mark.spot, sizeOf(mark), mark.label, style.symbols[mark.symbol].labelColour, mark.symbol === "cctv");
  }
  for (const spot of content.districts.map(inMetres).map(toScreen).filter(isOnScreen).slice(0, style.worstLabelled)) {
    labels.beside(spot, 0, style.unknownLabel, "var(--muted)", false);
  }
  let streetsLeft = camera.pixel > style.far ? Math.min(room, style.mostLabelled) : room;
  for (const street of state.hidden.has("road") ? [] : layerOf("road")) {
    if (streetsLeft && labels.along(street)) streetsLeft -= 1;
  }
  if (!isCloseUp) return;
  const named = new Set(labelled.map((mark) => mark.thing));
  for (const mark of marks.filter((each) => each.symbol === "manhole" && !named.has(each.thing)).slice(0, room)) {
    labels.beside(mark.spot, sizeOf(mark) + 2, mark.thing.name, style.strokes.pipe.colour, true);
  }
}
