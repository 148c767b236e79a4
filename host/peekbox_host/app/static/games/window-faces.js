// Draws the window cards to the printed cards' own measurements, with holes that really are holes.
//
// Lengths and type sizes are in the print's millimetres. A screen is coarser than paper, so type
// keeps a least size and wraps, and the cards grow taller to hold it.

import { h, setVars, svg } from "../dom.js";

const EDGE = 8;
const LARGEST = 7;
const SLACK = 1; // A pile on the screen is quite square, so an entry may nearly fill its hole.
const LETTER = 0.5; // An average letter's width, as a share of its size.
const STAR =
  "M0-19 2.4-5.8 9-9 5.8-2.4 19 0 5.8 2.4 9 9 2.4 5.8 0 19-2.4 5.8-9 9-5.8 2.4-19 0-5.8-2.4-9-9-2.4-5.8Z";

function rounded([x, y, width, height], r) {
  const arc = (dx, dy) => `a${r} ${r} 0 0 1 ${dx} ${dy}`;
  const [across, down] = [width - 2 * r, height - 2 * r];
  return `M${x + r} ${y}h${across}${arc(r, r)}v${down}${arc(-r, r)}h${-across}${arc(-r, -r)}v${-down}${arc(r, -r)}Z`;
}

function print(layout, [x, y, width, height], size, kind, content) {
  const share = (length, whole) => `${(100 * length) / whole}%`;
  const vars = {
    size,
    left: share(x, layout.width),
    top: share(y, layout.height),
    across: share(width, layout.width),
    down: share(height, layout.height),
  };
  return h("div", { class: `print ${kind}`, vars }, content);
}

function line(layout, y, largest, kind, words) {
  const [x, , width] = layout.band;
  const size = Math.min(largest, sizeFor([words], width, Infinity));
  return print(
    layout,
    [x, y - largest * 0.7, width, largest * 1.4],
    size,
    kind,
    h("span", {}, words),
  );
}

/** One size for all the names, at which each fits on a line of this length. */
function sizeFor(names, width, height) {
  const letters = Math.max(...names.map((name) => name.length)) + 1;
  return Math.min(LARGEST, 0.9 * height, width / letters / LETTER);
}

/** The names in the grid that lets them be largest. */
function list(layout, names, area) {
  const [, , width, height] = area;
  const size = (columns) =>
    sizeFor(names, width / columns, height / Math.ceil(names.length / columns) / 1.2);
  const columns = names
    .map((_, at) => at + 1)
    .reduce((best, each) => (size(each) > size(best) ? each : best));
  const entries = names.map((name) => h("bdi", {}, name));
  return print(
    layout,
    area,
    size(columns),
    "list",
    h("span", { class: "listed", vars: { columns } }, entries),
  );
}

function face({ width, height, radius }, { name, kind = "", holes = [] }, ...prints) {
  const d = rounded([0, 0, width, height], 3) + holes.map((hole) => rounded(hole, radius)).join("");
  return h(
    "div",
    { class: `face ${kind}`, role: "img", "aria-label": name },
    svg(
      "svg",
      { viewBox: `0 0 ${width} ${height}`, preserveAspectRatio: "none" },
      svg("path", { class: "stock", d }),
      svg("path", { class: "frame", d: rounded([2.5, 2.5, width - 5, height - 5], 1.5) }),
    ),
    prints,
  );
}

function answers({ layout, names }) {
  const boxes = layout.boxes.map(([x, y, width, height]) => [
    x - SLACK,
    y - SLACK,
    width + 2 * SLACK,
    height + 2 * SLACK,
  ]);
  const size = sizeFor(names, ...boxes[0].slice(2));
  return names.map((name, at) => print(layout, boxes[at], size, "entry", h("bdi", {}, name)));
}

export function baseFace(routine) {
  const { layout, names, cardText } = routine;
  const [, top, , height] = layout.band;
  const star = svg("svg", { class: "star", viewBox: "-20 -20 40 40" }, svg("path", { d: STAR }));
  setVars(star, { down: `${(100 * top) / layout.height}%` });
  return face(
    layout,
    { name: `The base: ${names.join(", ")}`, kind: "answers" },
    star,
    line(layout, top + height / 2, 6, "patter", cardText.choose),
    answers(routine),
  );
}

export function windowFace({ layout, names, lists, cardText }, index) {
  const [x, y, width, height] = layout.band;
  const listed = lists[index].map((at) => names[at]);
  return face(
    layout,
    { name: `Card ${index + 1}: ${listed.join(", ")}`, holes: layout.holes[index] },
    line(layout, EDGE - 0.5, 6, "yes", cardText.yes),
    line(layout, layout.height - EDGE + 0.5, 6, "no", cardText.no),
    line(layout, y + 4.5, 4.6, "patter", cardText.ask),
    list(layout, listed, [x, y + 8, width, height - 9]),
  );
}

/** The last card of a pile that is turned over. It has no holes, and lists every entry. */
export function lastFace({ layout, names, cardText }) {
  const [x, , width] = layout.band;
  return face(
    layout,
    { name: `The last card: ${names.join(", ")}` },
    line(layout, EDGE - 0.5, 6, "yes", cardText.yes),
    line(layout, 19, 4.6, "patter", cardText.ask_last),
    list(layout, names, [x, 25, width, layout.height - 34]),
  );
}

export function lastBack(routine) {
  return face(
    routine.layout,
    { name: "The back of the last card", kind: "answers" },
    answers(routine),
  );
}

/** Make all the cards in `table` as tall as their print needs, and no shorter than on paper. */
export function fitHeight(table, layout) {
  const needs = [...table.querySelectorAll(".print")].map((box) => {
    const { offsetWidth, offsetHeight } = box.parentElement;
    const tall = (layout.width * offsetHeight) / offsetWidth;
    return (tall * box.firstChild.offsetHeight) / box.offsetHeight || 0; // Nothing, if hidden.
  });
  setVars(table, { tall: Math.max(layout.height, ...needs) });
}
