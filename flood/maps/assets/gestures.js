// The mouse, fingers and keys on the map. Distances are in pixels.
const REACH = { mouse: 7, touch: 22 };
const SLOP = { mouse: 4, touch: 10 }; // a press that moves less is a tap
const KEY_STEP = 40;
const FINE_KEY_STEP = 5; // with Shift
const ZOOM_STEP = 1.5;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const gapBetween = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
const midway = (a, b) => [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];
const handOf = (event) => (event.pointerType === "mouse" ? "mouse" : "touch");
const briefAnswerAt = (spot) => answerFor(pickAt(spot, REACH.mouse), true).filter(Boolean);

function spotOf(event) {
  const { left, top } = map.getBoundingClientRect();
  return [event.clientX - left, event.clientY - top];
}

function hideTip() {
  byId("tip").hidden = true;
}

function showTip(spot) {
  const tip = byId("tip");
  tip.textContent = briefAnswerAt(spot).join("\n");
  tip.hidden = false;
  const beside = (at, size, room) => `${Math.max(at + 14 + size > room ? at - 14 - size : at + 14, 0)}px`;
  tip.style.left = beside(spot[0], tip.offsetWidth, camera.width);
  tip.style.top = beside(spot[1], tip.offsetHeight, camera.height);
}

function tellWhatIsUnderTheCross() {
  byId("under").textContent = briefAnswerAt(screenCentre()).join(" · ");
}

function listenToPointers() {
  const pressed = new Map(); // where each pointer last was
  let tapAt = null;
  map.onpointerdown = (event) => {
    if (event.button) return;
    map.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, spotOf(event));
    tapAt = pressed.size === 1 ? spotOf(event) : null;
    hideTip();
  };
  map.onpointermove = (event) => {
    const [before, now] = [pressed.get(event.pointerId), spotOf(event)];
    if (!before) return showTip(now);
    if (tapAt && gapBetween(tapAt, now) < SLOP[handOf(event)]) return;
    tapAt = null;
    pressed.set(event.pointerId, now);
    const other = [...pressed].find(([id]) => id !== event.pointerId)?.[1];
    if (!other) return look(toGround(before), now);
    // The ground between two fingers stays between them.
    const spread = (gapBetween(now, other) || 1) / (gapBetween(before, other) || 1);
    look(toGround(midway(before, other)), midway(now, other), camera.pixel / spread);
  };
  map.onpointerup = map.onpointercancel = (event) => {
    if (tapAt && event.type === "pointerup") pick(pickAt(tapAt, REACH[handOf(event)]));
    pressed.delete(event.pointerId);
    tapAt = null;
  };
  map.onpointerleave = hideTip;
  map.addEventListener("wheel", (event) => {
    // On a page that scrolls, or in a chat, the wheel is the map's only once the map has been chosen.
    const isPassingBy = window !== window.parent || document.documentElement.scrollHeight > innerHeight;
    if (isPassingBy && !event.ctrlKey && !(document.hasFocus() && document.activeElement === map)) return;
    event.preventDefault();
    hideTip();
    // A pinch on a touchpad comes as small turns of the wheel with Control held.
    const notches = event.deltaY / (event.deltaMode ? 3 : event.ctrlKey ? 25 : 100);
    zoom(1.25 ** -notches, spotOf(event));
  }, { passive: false });
}

function listenToKeys() {
  map.onfocus = tellWhatIsUnderTheCross;
  map.onkeydown = (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const step = event.shiftKey ? FINE_KEY_STEP : KEY_STEP;
    if (event.key in ARROWS) pan(...ARROWS[event.key].map((sign) => sign * step));
    else if (event.key === "+" || event.key === "=") zoom(ZOOM_STEP);
    else if (event.key === "-") zoom(1 / ZOOM_STEP);
    else if (event.key === "Enter" || event.key === " ") pick(pickAt(screenCentre(), REACH.mouse));
    else return;
    event.preventDefault();
    hideTip();
    tellWhatIsUnderTheCross();
  };
  document.onkeydown = (event) => {
    if (event.key === "Escape") closeCard();
  };
  byId("in").onclick = () => zoom(ZOOM_STEP);
  byId("out").onclick = () => zoom(1 / ZOOM_STEP);
  byId("fit").onclick = showAll;
}
