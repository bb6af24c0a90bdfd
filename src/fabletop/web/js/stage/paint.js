// One thing of a scene, as SVG about its own centre.

import { svg } from "../dom.js";
import { toned } from "../theme.js";
import { place, playMotion } from "./motion.js";

/** @import {Thing} from "../types" */

const LINE_HEIGHT = 1.18;
const ruler = document.createElement("canvas").getContext("2d");
const NOT_LOOKS = new Set(
  "x y angle scale opacity key slides origin exit delay motion name about choice move draft mark glyph".split(" "),
);

/**
 * Equal for two things that are drawn alike, wherever they stand and whatever touching them does.
 * @param {Thing} thing
 */
export function likeness(thing) {
  return JSON.stringify(Object.entries(thing).filter(([field]) => !NOT_LOOKS.has(field)));
}

/** @param {Thing} thing */
export function paint(thing) {
  return svg("g", { class: thing.effect && `effect ${thing.effect}` }, ...picture(thing));
}

/**
 * @param {Thing} thing
 * @returns {SVGElement[]}
 */
function picture(thing) {
  const { w = 0, h = 0 } = thing;
  switch (thing.is) {
    case "Sprite":
      return [toned(svg("use", { href: `#${thing.art}`, x: -w / 2, y: -h / 2, width: w, height: h }), thing.tone)];
    case "Shape": {
      const { d, fill = "none", stroke, weight, dash } = thing;
      return [svg("path", { class: "shape", d, fill, stroke, "stroke-width": weight, "stroke-dasharray": dash })];
    }
    case "Label":
      return [label(thing)];
    case "Group":
      return (thing.parts ?? []).map((part) => {
        const node = place(svg("g", {}, paint(part)), part);
        playMotion(node, part);
        return node;
      });
    default:
      return [];
  }
}

/** @param {Thing} thing */
function label(thing) {
  const lines = (thing.text ?? "").split("\n");
  const first = 0.34 - (LINE_HEIGHT * (lines.length - 1)) / 2;
  const look = {
    "font-size": fittedSize(thing, lines),
    fill: thing.fill ?? "#f3e7cf",
    "text-anchor": thing.align ?? "middle",
    "font-weight": thing.bold && "bold",
    "font-style": thing.italic && "italic",
  };
  return svg(
    "text",
    look,
    ...lines.map((line, row) => svg("tspan", { x: 0, y: `${first + LINE_HEIGHT * row}em` }, line)),
  );
}

let typeface = "";

/**
 * The label's size, or less if a line would be wider than its room.
 * @param {Thing} thing
 * @param {string[]} lines
 */
function fittedSize({ size = 16, w, bold, italic }, lines) {
  if (!w || !ruler) return size;
  typeface ||= getComputedStyle(document.body).fontFamily;
  ruler.font = `${italic ? "italic" : ""} ${bold ? "bold" : ""} 100px ${typeface}`;
  const widest = Math.max(...lines.map((line) => ruler.measureText(line).width));
  return Math.min(size, (100 * w) / widest);
}
