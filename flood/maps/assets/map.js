"use strict";
// Users' text reaches the page through textContent alone.
const byId = (id) => document.getElementById(id);
const content = JSON.parse(byId("content").textContent);
const map = byId("map");
const tips = new WeakMap();
const circle = (r) => `M${-r} 0a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;
const SYMBOLS = {
  overflow: circle(4),
  outfall: "M-7-5h14l-7 13z",
  deadEnd: "M-7-4l3-3 4 4 4-4 3 3-4 4 4 4-3 3-4-4-4 4-3-3 4-4z",
  repair: "M0-5l5 5-5 5-5-5z",
  shelter: "M0-10l10 18h-20z",
  closed: "M0-10l10 18h-20z",
  cctv: "M-5-5h10v10h-10z",
  start: circle(7),
  stranded: "M-3-9h6v6h6v6h-6v6h-6v-6h-6v-6h6z",
};

function add(parent, tag, attributes = {}, text = "") {
  const namespace = tag === "svg" ? map.namespaceURI : parent.namespaceURI;
  const element = parent.appendChild(document.createElementNS(namespace, tag));
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.textContent = text;
  return element;
}

// Layers, from the bottom up.
const layers = {};
for (const name of ["contour", "road", "water", "wet", "pipe", "repair", "overflow", "outfall", "deadEnd", "safe",
  "starts_in_water", "no_safe_route", "cctv", "closed", "shelter", "start", "stranded"]) {
  layers[name] = add(map, "g", { "data-layer": name });
}

function mark(kind, at, tip, label = "", symbol = SYMBOLS[kind]) {
  const group = add(layers[kind], "g", { transform: `translate(${at})` });
  tips.set(add(group, "path", { class: `mark ${kind}`, d: symbol }), tip);
  if (label) add(group, "text", { x: 12, y: 4 }, label);
}

function listItem(list, heading, text, at, kind = "") {
  const button = add(add(list, "li"), "button", { class: kind });
  add(button, "b", {}, heading);
  add(button, "span", {}, text);
  if (at) button.onclick = () => focusOn(at, `${heading}\n${text}`);
}

// The view: its centre, and the metres to a pixel.
const view = { x: 0, y: 0, pixel: 1 };

function redraw() {
  const { width, height } = map.getBoundingClientRect();
  const { x, y, pixel } = view;
  map.setAttribute("viewBox", [x - width * pixel / 2, y - height * pixel / 2, width * pixel, height * pixel]);
  map.style.setProperty("--pixel", pixel);
  map.style.setProperty("--street", `${Math.min(Math.max(8 / pixel, 1), 40)}px`);
  const power = 10 ** Math.floor(Math.log10(130 * pixel));
  const bar = [5, 2, 1].map((step) => step * power).find((metres) => metres <= 130 * pixel);
  byId("scale").style.width = `${bar / pixel}px`;
  byId("scale").textContent = `${bar.toLocaleString("en")} m`;
  byId("tip").hidden = true;
  clearTimeout(redraw.timer);
  redraw.timer = setTimeout(placeLabels, 60);
}

// A label goes right of its marker, or left, or nowhere if it would cover a marker or a more important label.
function placeLabels() {
  const frame = map.getBoundingClientRect();
  const labels = ["shelter", "closed", "stranded", "start", "cctv"]
    .flatMap((name) => [...layers[name].querySelectorAll("text")])
    .map((label) => {
      const { left, right, top, bottom } = label.previousSibling.getBoundingClientRect();
      return { label, x: (left + right) / 2, y: (top + bottom) / 2, width: label.getBBox().width };
    });
  const inFrame = ({ x, y }) => x > frame.left && x < frame.right && y > frame.top && y < frame.bottom;
  const taken = labels.filter(inFrame).map(({ x, y }) => ({ y, left: x - 7, right: x + 7 }));
  for (const { label, x, y, width } of labels) {
    const free = (left) => inFrame({ x: left, y }) && inFrame({ x: left + width, y })
      && !taken.some((box) => Math.abs(box.y - y) < 15 && box.left < left + width && left < box.right);
    const offset = [12, -12 - width].find((each) => free(x + each));
    label.style.visibility = offset ? "" : "hidden";
    if (!offset) continue;
    label.setAttribute("x", offset);
    taken.push({ y, left: x + offset, right: x + offset + width });
  }
}

function wholeScale() {
  const { width, height } = map.getBoundingClientRect();
  return Math.max(content.size[0] / (width || 1), content.size[1] / (height || 1));
}

function fit() {
  Object.assign(view, { x: content.size[0] / 2, y: content.size[1] / 2, pixel: wholeScale() });
  redraw();
}

// dx and dy are the pixels from the centre to the point that stays put.
function zoom(factor, dx = 0, dy = 0) {
  const pixel = Math.min(Math.max(view.pixel / factor, 0.02), 8 * wholeScale());
  Object.assign(view, { x: view.x + dx * (view.pixel - pixel), y: view.y + dy * (view.pixel - pixel), pixel });
  redraw();
}

function pan(dx, dy) {
  view.x += dx * view.pixel;
  view.y += dy * view.pixel;
  redraw();
}

function focusOn([x, y], text) {
  Object.assign(view, { x, y, pixel: Math.min(view.pixel, 0.5) });
  redraw();
  showTip(text, map.clientWidth / 2, map.clientHeight / 2);
}

function showTip(text, x, y) {
  const tip = byId("tip");
  tip.hidden = !text;
  tip.textContent = text;
  tip.style.left = `${Math.max(0, Math.min(x + 14, map.clientWidth - 284))}px`;
  tip.style.top = `${y + 14 + tip.offsetHeight > map.clientHeight ? y - 14 - tip.offsetHeight : y + 14}px`;
}

function listen() {
  const pointers = new Map();
  const point = (event) => {
    const frame = map.getBoundingClientRect();
    showTip(tips.get(event.target) ?? "", event.clientX - frame.left, event.clientY - frame.top);
  };
  map.onpointerdown = (event) => {
    pointers.set(event.pointerId, event);
    point(event);
  };
  map.onpointerup = map.onpointercancel = map.onpointerleave = (event) => pointers.delete(event.pointerId);
  map.onpointermove = (event) => {
    const before = pointers.get(event.pointerId);
    if (!before) return point(event);
    pointers.set(event.pointerId, event);
    const other = [...pointers.values()].find((each) => each.pointerId !== event.pointerId);
    const apart = (each) => Math.hypot(each.clientX - other.clientX, each.clientY - other.clientY) || 1;
    if (other) zoom(apart(event) / apart(before));
    else pan(before.clientX - event.clientX, before.clientY - event.clientY);
  };
  map.addEventListener("wheel", (event) => {
    event.preventDefault();
    const { left, top, width, height } = map.getBoundingClientRect();
    const notches = event.deltaY / (event.deltaMode ? 3 : 100);
    zoom(1.25 ** -notches, event.clientX - left - width / 2, event.clientY - top - height / 2);
  }, { passive: false });
  map.onkeydown = (event) => {
    const step = { ArrowLeft: [-60, 0], ArrowRight: [60, 0], ArrowUp: [0, -60], ArrowDown: [0, 60] }[event.key];
    const factor = { "+": 1.5, "=": 1.5, "-": 1 / 1.5 }[event.key];
    if (step) pan(...step);
    if (factor) zoom(factor);
  };
  byId("in").onclick = () => zoom(1.5);
  byId("out").onclick = () => zoom(1 / 1.5);
  byId("fit").onclick = fit;
  window.onresize = redraw;
}

function drawFixedLayers() {
  add(layers.contour, "path", { class: "line contour", d: content.contours });
  for (const kind of ["kerb", "road"]) add(layers.road, "path", { class: `line ${kind}`, d: content.roads });
  add(layers.wet, "path", { class: "line wet", d: content.roads });
  add(layers.pipe, "path", { class: "line pipe", d: content.pipes });
  for (const node of content.outfalls) mark("outfall", node.at, `${node.name}\nOutfall`);
  for (const node of content.deadEnds) mark("deadEnd", node.at, `${node.name}\nDead end: water backs up here`);
  for (const camera of content.cctv) mark("cctv", camera.at, `${camera.name}\nCCTV`, camera.label);
  for (const repairs of grouped(content.repairs.filter((each) => each.at), (each) => `${each.id} ${each.at}`)) {
    mark("repair", repairs[0].at, [repairs[0].id, ...repairs.map((r) => `${r.kind}: ${r.detail}`)].join("\n"));
  }
}

function grouped(items, key) {
  const groups = new Map();
  for (const item of items) {
    if (!groups.has(key(item))) groups.set(key(item), []);
    groups.get(key(item)).push(item);
  }
  return groups.values();
}

function showStorm(index) {
  const storm = content.scenarios[index];
  [...byId("storms").children].forEach((button, i) => button.setAttribute("aria-pressed", i === index));
  byId("figures").textContent = storm.figures;
  for (const name of ["water", "overflow", "safe", "starts_in_water", "no_safe_route", "shelter", "closed",
    "start", "stranded"]) layers[name].replaceChildren();
  byId("routes").replaceChildren();
  content.classes.forEach(({ label, colour }, grade) => {
    const attributes = { class: "water", d: storm.water[grade], fill: colour, stroke: colour };
    tips.set(add(layers.water, "path", attributes), `Water ${label} deep`);
  });
  for (const node of storm.overflows) {
    const tip = `${node.name}\nOverflows ${node.volume.toLocaleString("en")} m³ in ${node.minutes} min`;
    mark("overflow", node.at, tip, "", circle(2.5 + 4 * Math.sqrt(node.volume / (storm.overflows[0].volume || 1))));
  }
  content.shelters.forEach(({ name, label, at }, i) => {
    const flooded = storm.closed.includes(i);
    mark(flooded ? "closed" : "shelter", at, `${name}\n${flooded ? "Flooded shelter" : "Shelter"}`, label);
  });
  content.starts.forEach(({ name, label, at }, i) => {
    const route = storm.routes[i];
    mark(route?.status === "no_safe_route" ? "stranded" : "start", at, `${name}\n${route?.advice ?? ""}`, label);
    if (!route) return;
    listItem(byId("routes"), name, route.advice, at, route.status);
    for (const kind of ["halo", route.status]) {
      tips.set(add(layers[route.status], "path", { class: `line ${kind}`, d: route.path }), `${name}\n${route.advice}`);
    }
  });
  placeLabels();
}

function fillPanel() {
  content.scenarios.forEach((storm, i) => { add(byId("storms"), "button", {}, storm.label).onclick = () => showStorm(i); });
  for (const { label, colour } of content.classes) add(byId("depths"), "li", {}, label).style.borderColor = colour;
  const routes = content.scenarios.flatMap((storm) => storm.routes);
  const drawn = (status) => routes.some((route) => route.status === status && route.path);
  for (const [name, label, present] of [
    ["pipe", "Sewer", true],
    ["overflow", "Overflowing node", true],
    ["outfall", "Outfall", true],
    ["deadEnd", "Dead end", content.deadEnds.length],
    ["repair", "Repair, estimate", content.repairs.length],
    ["contour", `${content.interval} m contours`, content.contours],
    ["road", "Road", content.roads],
    ["cctv", "CCTV", content.cctv.length],
    ["shelter", "Shelter", content.shelters.length],
    ["closed", "Flooded shelter", content.scenarios.some((storm) => storm.closed.length)],
    ["start", "Starting point", content.starts.length],
    ["stranded", "No safe route", routes.some((route) => route.status === "no_safe_route")],
    ["safe", "Evacuation route", drawn("safe")],
    ["starts_in_water", "Out of deep water", drawn("starts_in_water")],
    ["no_safe_route", "Way out, no shelter", drawn("no_safe_route")],
  ]) {
    if (!present) continue;
    const row = add(add(byId("layers"), "li"), "label");
    add(row, "input", { type: "checkbox", checked: "" }).onchange = (event) => {
      for (const each of name === "road" ? [name, "wet"] : [name]) layers[each].style.display = event.target.checked ? "" : "none";
      placeLabels();
    };
    const key = SYMBOLS[name] ? { class: `mark ${name}`, d: SYMBOLS[name] }
      : { class: `line ${name === "road" ? "kerb" : name}`, d: "M-9 0H9" };
    add(add(row, "svg", { viewBox: "-13 -12 26 24" }), "path", key);
    add(row, "span", {}, label);
  }
  byId("evacuation").hidden = !routes.length;
  byId("repairs").hidden = !content.repairs.length;
  byId("caveat").textContent = content.notes[0];
  for (const note of content.notes) add(byId("notes"), "li", {}, note);
  for (const repairs of grouped(content.repairs, (each) => each.kind)) {
    const details = add(byId("repairs"), "details");
    add(details, "summary", {}, `${repairs[0].kind} (${repairs.length})`);
    details.addEventListener("toggle", () => {
      const list = add(details, "ul", { class: "list" });
      for (const repair of repairs) listItem(list, repair.id, repair.detail, repair.at);
    }, { once: true });
  }
}

drawFixedLayers();
fillPanel();
listen();
fit();
showStorm(Math.floor(content.scenarios.length / 2));
