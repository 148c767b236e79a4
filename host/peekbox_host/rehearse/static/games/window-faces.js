// Draws the window cards to the printed cards' own measurements, with holes that really are holes.

import { svg } from "../dom.js";

const EDGE = 8;
const STAR =
  "M0-19 2.4-5.8 9-9 5.8-2.4 19 0 5.8 2.4 9 9 2.4 5.8 0 19-2.4 5.8-9 9-5.8 2.4-19 0-5.8-2.4-9-9-2.4-5.8Z";
const ruler = new OffscreenCanvas(1, 1).getContext("2d");

function rounded([x, y, width, height], r) {
  const arc = (dx, dy) => `a${r} ${r} 0 0 1 ${dx} ${dy}`;
  const [across, down] = [width - 2 * r, height - 2 * r];
  return `M${x + r} ${y}h${across}${arc(r, r)}v${down}${arc(-r, r)}h${-across}${arc(-r, -r)}v${-down}${arc(r, -r)}Z`;
}

function text(words, x, y, size, attributes = {}) {
  return svg("text", { x, y, "font-size": size, ...attributes }, words);
}

/** Entries in boxes, at one size, which shrinks for any that is too long. */
function entries(names, boxes) {
  ruler.font = "600 100px Source Serif Pro, serif";
  return names.map((name, at) => {
    const [x, y, width, height] = boxes[at];
    const size = Math.min(height * 0.95, 7, (100 * width) / ruler.measureText(name).width);
    return text(name, x + width / 2, y + height / 2, size, { class: "entry" });
  });
}

/** The grid within an area that lets these names be largest. */
function grid(names, [x, y, width, height]) {
  const letters = Math.max(...names.map((name) => name.length)) + 0.8;
  const rowsFor = (columns) => Math.ceil(names.length / columns);
  const size = (columns) => Math.min(height / rowsFor(columns), width / columns / (0.55 * letters));
  const columns = names
    .map((_, at) => at + 1)
    .reduce((best, each) => (size(each) > size(best) ? each : best));
  const [across, down] = [width / columns, height / rowsFor(columns)];
  return names.map((_, at) => [
    x + ((at % columns) + 0.06) * across,
    y + Math.floor(at / columns) * down,
    0.88 * across,
    down,
  ]);
}

function card({ width, height, radius }, holes, name, ...print) {
  const d = rounded([0, 0, width, height], 3) + holes.map((hole) => rounded(hole, radius)).join("");
  return svg(
    "svg",
    { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": name },
    svg("path", { class: "stock", d }),
    svg("path", { class: "frame", d: rounded([2.5, 2.5, width - 5, height - 5], 1.5) }),
    print,
  );
}

export function baseFace({ layout, names }) {
  const [, top, , height] = layout.band;
  const reach = Math.min(top - 6, layout.width / 2) / 2;
  return card(
    layout,
    [],
    `The base: ${names.join(", ")}`,
    svg("path", {
      class: "star",
      d: STAR,
      transform: `translate(${layout.width / 2} ${4 + top / 2}) scale(${reach / 19})`,
    }),
    text("Think of one of these", layout.width / 2, top + height / 2, 6, { class: "patter" }),
    entries(names, layout.boxes),
  );
}

export function windowFace({ layout, names, lists }, index) {
  const [x, y, width, height] = layout.band;
  const middle = layout.width / 2;
  const listed = lists[index].map((at) => names[at]);
  return card(
    layout,
    layout.holes[index],
    `Card ${index + 1}: ${listed.join(", ")}`,
    text("YES", middle, EDGE - 0.5, 6, { class: "yes" }),
    text("NO", middle, EDGE - 0.5, 6, { transform: `rotate(180 ${middle} ${layout.height / 2})` }),
    text("Is yours here?", middle, y + 4.5, 4.6, { class: "patter" }),
    entries(listed, grid(listed, [x, y + 8, width, height - 10])),
  );
}
