// Aiming a shot: pull back and let go, or turn with left and right, set the strength with up and down, and press Enter.

import { set, svg } from "../dom.js";

/** @import {Aim} from "../types" */

/** Less of a pull than this, as a share of the reach, shoots nothing. */
const SLACK = 0.08;

/**
 * Give an aim's node its arrow and its handlers.
 * @param {SVGGElement} node
 * @param {Aim} aim
 * @param {(choices: string[]) => void} shoot
 */
export function aimer(node, aim, shoot) {
  const { angles, strengths, reach } = aim;
  const arrow = svg("path", { class: "arrow", "stroke-width": reach / 45 });
  const guide = svg("path", { class: "guide", "stroke-width": reach / 110, "stroke-dasharray": `0 ${reach / 25}` });
  const pointer = svg("g", {}, guide, arrow);
  const pad = svg("rect", { class: "pad", x: -(aim.w ?? 0) / 2, y: -(aim.h ?? 0) / 2, width: aim.w, height: aim.h });
  const part = svg("g", { class: "aim" }, pad, pointer);
  let [angle, strength] = [angles.length >> 1, strengths.length >> 1];
  /** @type {DOMPoint | null} */
  let grip = null;

  function show() {
    const length = (reach * (strength + 1.5)) / (strengths.length + 0.5);
    const head = reach / 14;
    const start = `${aim.start[0] - (aim.x ?? 0)} ${aim.start[1] - (aim.y ?? 0)}`;
    set(pointer, { transform: `translate(${start}) rotate(${angles[angle][1]})` });
    set(arrow, { d: `M0 0V${-length}m${-head} ${head}l${head} ${-head}l${head} ${head}` });
    set(guide, { d: `M0 0V${-2 * reach}` });
    const words = `${Math.round(angles[angle][1])} degrees, strength ${strength + 1} of ${strengths.length}`;
    set(node, { "aria-valuenow": angle, "aria-valuemax": angles.length - 1, "aria-valuetext": words });
  }

  /** @param {PointerEvent} event */
  const pointOf = (event) => new DOMPoint(event.clientX, event.clientY).matrixTransform(node.getScreenCTM()?.inverse());

  /**
   * @param {PointerEvent} event
   * @returns {boolean} Whether it is pulled far enough to shoot.
   */
  function pull(event) {
    if (!grip) return false;
    const point = pointOf(event);
    const [dx, dy] = [grip.x - point.x, grip.y - point.y];
    const share = Math.hypot(dx, dy) / reach;
    part.classList.toggle("pulled", share > SLACK);
    if (share <= SLACK) return false;
    const degrees = (Math.atan2(dx, -dy) * 180) / Math.PI;
    const off = angles.map(([, it]) => Math.abs(((it - degrees + 900) % 360) - 180));
    angle = off.indexOf(Math.min(...off));
    strength = Math.min(strengths.length - 1, Math.floor(((share - SLACK) / (1 - SLACK)) * strengths.length));
    show();
    return true;
  }

  const release = () => shoot([angles[angle][0], strengths[strength]]);
  pad.addEventListener("pointerdown", (event) => {
    grip = pointOf(event);
    pad.setPointerCapture(event.pointerId);
  });
  pad.addEventListener("pointermove", pull);
  for (const ending of /** @type {const} */ (["pointerup", "pointercancel"])) {
    pad.addEventListener(ending, (event) => {
      if (pull(event) && ending === "pointerup") release();
      grip = null;
      part.classList.remove("pulled");
    });
  }
  node.onkeydown = (event) => {
    const turn = { ArrowLeft: -1, ArrowRight: 1 }[event.key] ?? 0;
    const push = { ArrowDown: -1, ArrowUp: 1 }[event.key] ?? 0;
    if (event.key === "Enter" || event.key === " ") release();
    else if (!turn && !push) return;
    event.preventDefault();
    event.stopPropagation();
    angle = (angle + turn * (event.shiftKey ? 5 : 1) + 5 * angles.length) % angles.length;
    strength = Math.max(0, Math.min(strengths.length - 1, strength + push));
    show();
  };
  show();
  return part;
}
