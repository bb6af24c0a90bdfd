// Aiming a shot: pull back and let go, or turn with left and right, set the strength with up and down, and press Enter.

import { set, svg } from "../dom.js";

/** @import {Aim} from "../types" */

/** Less of a pull than this, as a share of the reach, shoots nothing. */
const SLACK = 0.1;
/** However narrow the fan of angles, a pull swings through at least this many degrees to cross it. */
const LEAST_SWING = 100;

/** @param {number} degrees */
const signed = (degrees) => (((degrees % 360) + 540) % 360) - 180;

/**
 * Give an aim's node its arrow and its handlers.
 * @param {SVGGElement} node
 * @param {Aim} aim
 * @param {(choices: string[]) => void} shoot
 */
export function aimer(node, aim, shoot) {
  const { angles, strengths, reach } = aim;
  const [x, y] = [aim.start[0] - (aim.x ?? 0), aim.start[1] - (aim.y ?? 0)];
  const outline = svg("path", { class: "outline", "stroke-width": reach / 22 });
  const arrow = svg("path", { class: "arrow", "stroke-width": reach / 40 });
  const dots = { "stroke-width": reach / 55, "stroke-dasharray": `0 ${reach / 16}` };
  const pointer = svg("g", {}, svg("path", { class: "guide", d: `M0 0V${-2 * reach}`, ...dots }), outline, arrow);
  const band = svg("path", { class: "band", "stroke-width": reach / 70 });
  const reading = svg("text", { "font-size": reach / 8, "stroke-width": reach / 40 });
  const pad = svg("rect", { class: "pad", x: -(aim.w ?? 0) / 2, y: -(aim.h ?? 0) / 2, width: aim.w, height: aim.h });
  const part = svg("g", { class: "aim" }, pad, band, pointer, reading);

  const middle = angles[angles.length >> 1][1];
  const fan = angles.slice(1).reduce((sum, [, degrees], at) => sum + signed(degrees - angles[at][1]), 0);
  const gear = Math.min(1, fan / LEAST_SWING);
  const goesRound = fan + fan / angles.length > 355;
  let [angle, strength] = [angles.length >> 1, strengths.length >> 1];
  /** @type {{id: number, point: DOMPoint} | null} */
  let grip = null;

  function show() {
    const [choice, degrees] = angles[angle];
    const length = reach * (0.25 + (0.75 * (strength + 1)) / strengths.length);
    const head = reach / 14;
    const d = `M0 ${-reach / 8}V${-length}m${-head} ${head}l${head} ${-head}l${head} ${head}`;
    set(pointer, { transform: `translate(${x} ${y}) rotate(${degrees})` });
    for (const path of [outline, arrow]) set(path, { d });
    set(reading, { x: x + (x > 0 ? -0.42 : 0.42) * reach, y }).textContent = `${choice} · ${strengths[strength]}`;
    const words = `${choice}, strength ${strength + 1} of ${strengths.length}`;
    set(node, { "aria-valuenow": angle, "aria-valuemax": angles.length - 1, "aria-valuetext": words });
  }

  /** @param {PointerEvent} event */
  const pointOf = (event) => new DOMPoint(event.clientX, event.clientY).matrixTransform(node.getScreenCTM()?.inverse());

  /**
   * @param {PointerEvent} event
   * @returns {boolean} Whether it is pulled far enough to shoot.
   */
  function pull(event) {
    if (grip?.id !== event.pointerId) return false;
    const point = pointOf(event);
    const [dx, dy] = [grip.point.x - point.x, grip.point.y - point.y];
    const share = Math.hypot(dx, dy) / reach;
    part.classList.toggle("pulled", share > SLACK);
    set(band, { d: `M${grip.point.x} ${grip.point.y}L${point.x} ${point.y}` });
    if (share <= SLACK) return false;
    const swing = gear * signed((Math.atan2(dx, -dy) * 180) / Math.PI - middle);
    const off = angles.map(([, degrees]) => Math.abs(signed(degrees - middle - swing)));
    angle = off.indexOf(Math.min(...off));
    strength = Math.min(strengths.length - 1, Math.floor(((share - SLACK) / (1 - SLACK)) * strengths.length));
    show();
    return true;
  }

  function letGo() {
    grip = null;
    part.classList.remove("pulled");
    set(band, { d: null });
  }

  const release = () => shoot([angles[angle][0], strengths[strength]]);
  pad.addEventListener("pointerdown", (event) => {
    // A second finger or another button calls the shot off.
    if (event.button || !event.isPrimary) return letGo();
    grip = { id: event.pointerId, point: pointOf(event) };
    pad.setPointerCapture(event.pointerId);
  });
  pad.addEventListener("pointermove", pull);
  pad.addEventListener("pointercancel", letGo);
  pad.addEventListener("pointerup", (event) => {
    if (pull(event)) release();
    letGo();
  });
  node.addEventListener("point", (event) => {
    const [way, force] = /** @type {CustomEvent} */ (event).detail;
    const [turned, pushed] = [angles.findIndex(([choice]) => choice === way), strengths.indexOf(force)];
    if (grip || turned < 0 || pushed < 0) return;
    [angle, strength] = [turned, pushed];
    part.classList.add("pulled");
    show();
  });
  node.onkeydown = (event) => {
    if (event.key === "Escape") letGo();
    if (!node.classList.contains("live") || event.ctrlKey || event.metaKey || event.altKey) return;
    const turn = { ArrowLeft: -1, ArrowRight: 1 }[event.key] ?? 0;
    const push = { ArrowDown: -1, ArrowUp: 1 }[event.key] ?? 0;
    const shoots = event.key === "Enter" || event.key === " ";
    if (!shoots && !turn && !push) return;
    event.preventDefault();
    event.stopPropagation();
    if (shoots && !event.repeat) release();
    const turned = angle + turn * (event.shiftKey ? 5 : 1);
    angle = goesRound ? (turned + 5 * angles.length) % angles.length : within(turned, angles);
    strength = within(strength + push, strengths);
    show();
  };
  show();
  return part;
}

/**
 * @param {number} index
 * @param {unknown[]} items
 */
function within(index, items) {
  return Math.max(0, Math.min(items.length - 1, index));
}
