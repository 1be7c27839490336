// Which part of the map is on screen: its centre in metres, the metres to a pixel, and its size in pixels.
const camera = { x: 0, y: 0, pixel: 1, width: 1, height: 1, showsAll: true };
const CLOSEST = 0.02; // metres to a pixel
const FURTHEST = 8; // times the scale that shows everything
const CLOSE_UP = 0.4; // metres to a pixel, for something small that is picked
const FIT_MARGIN = 64; // pixels: clear of the buttons

const toScreen = ([x, y]) => [
  (x - camera.x) / camera.pixel + camera.width / 2,
  (y - camera.y) / camera.pixel + camera.height / 2,
];
const toGround = ([x, y]) => [
  camera.x + (x - camera.width / 2) * camera.pixel,
  camera.y + (y - camera.height / 2) * camera.pixel,
];
const isOnScreen = ([x, y]) => x >= 0 && x <= camera.width && y >= 0 && y <= camera.height;
const screenCentre = () => [camera.width / 2, camera.height / 2];
const wholeScale = () => Math.max(content.size[0] / camera.width, content.size[1] / camera.height);

// Puts the ground's `point` at the screen's `spot`, at the scale `pixel`.
function look(point, spot, pixel = camera.pixel) {
  camera.pixel = Math.min(Math.max(pixel, CLOSEST), FURTHEST * wholeScale());
  camera.x = point[0] - (spot[0] - camera.width / 2) * camera.pixel;
  camera.y = point[1] - (spot[1] - camera.height / 2) * camera.pixel;
  camera.showsAll = false;
  redrawSoon();
}

function zoom(factor, spot = screenCentre()) {
  look(toGround(spot), spot, camera.pixel / factor);
}

function pan(right, down) {
  look(toGround([right, down]), [0, 0]);
}

function showAll() {
  look([content.size[0] / 2, content.size[1] / 2], screenCentre(), wholeScale());
  camera.showsAll = true;
}

// Fits `bounds` into the screen, beside or below a `cover` of that width and height in its top left corner.
function fit(bounds, cover) {
  const fits = [[cover.width, 0], [0, cover.height]].map(([left, top]) => {
    const room = [camera.width - left, camera.height - top].map((side) => Math.max(side - 2 * FIT_MARGIN, 1));
    const pixel = Math.max((bounds.right - bounds.left) / room[0], (bounds.bottom - bounds.top) / room[1]);
    return { spot: [(left + camera.width) / 2, (top + camera.height) / 2], pixel, area: room[0] * room[1] };
  });
  const [best] = fits.sort((a, b) => a.pixel - b.pixel || b.area - a.area);
  const centre = [(bounds.left + bounds.right) / 2, (bounds.top + bounds.bottom) / 2];
  look(centre, best.spot, Math.max(best.pixel, Math.min(CLOSE_UP, wholeScale())));
}

function measureScreen() {
  const { width, height } = map.getBoundingClientRect();
  if (!width || !height) return; // in a frame that is not shown yet
  Object.assign(camera, { width, height });
  if (camera.showsAll) showAll();
  redraw();
}
