// How things get from one scene to the next.

/** @import {Pose, Thing} from "../types" */

const SLIDE = 340;
const FADE = 200;
const EASE = "cubic-bezier(.3, .1, .2, 1)";
const reduced = matchMedia("(prefers-reduced-motion: reduce)");
/** @type {WeakMap<SVGElement, Animation[]>} Kept here, since `getAnimations` restyles the page at every call. */
const running = new WeakMap();

/**
 * @param {Thing} thing
 * @returns {Pose}
 */
function poseOf({ x = 0, y = 0, angle = 0, scale = 1, opacity = 1 }) {
  return [x, y, angle, scale, opacity];
}

/** @param {Pose} pose */
function frame([x, y, angle, scale, opacity]) {
  return { transform: `translate(${x}px, ${y}px) rotate(${angle}deg) scale(${scale})`, opacity: String(opacity) };
}

/**
 * @param {SVGElement} node
 * @param {Thing} thing
 */
export function place(node, thing) {
  Object.assign(node.style, frame(poseOf(thing)));
  return node;
}

/**
 * @param {SVGElement} node
 * @param {Pose[]} poses
 * @param {KeyframeAnimationOptions} timing
 */
function animate(node, poses, timing) {
  if (reduced.matches) return undefined;
  for (const animation of running.get(node) ?? []) animation.cancel();
  const animation = node.animate(poses.map(frame), { easing: EASE, fill: "backwards", ...timing });
  running.set(node, [animation]);
  return animation;
}

/**
 * @param {SVGElement} node
 * @param {Thing} thing
 */
export function playMotion(node, { motion }) {
  if (motion) animate(node, motion[0], { duration: motion[1] * 1000, delay: motion[2] * 1000, easing: "linear" });
}

/**
 * @param {SVGElement} node
 * @param {Thing} thing
 */
export function enter(node, thing) {
  if (thing.motion) return playMotion(node, thing);
  const rest = poseOf(thing);
  const [x, y] = thing.origin ?? rest;
  const delay = (thing.delay ?? 0) * 1000;
  const unseen = /** @type {Pose} */ ([x, y, thing.origin ? 0 : rest[2], rest[3], 0]);
  if (!thing.origin) return animate(node, [unseen, rest], { duration: FADE, delay });
  // It shows itself as soon as it sets out, and not while it waits its turn.
  const flight = animate(node, [unseen, rest], { duration: SLIDE, delay });
  if (flight) running.get(node)?.push(node.animate({ opacity: [rest[4], rest[4]] }, { duration: SLIDE, delay }));
}

/**
 * @param {SVGElement} node
 * @param {Thing} was
 * @param {Thing} thing
 */
export function move(node, was, thing) {
  if (thing.motion && JSON.stringify(thing.motion) !== JSON.stringify(was.motion)) return playMotion(node, thing);
  const [from, to] = [poseOf(was), poseOf(thing)];
  if (String(from) !== String(to)) animate(node, [from, to], { duration: SLIDE, delay: (thing.delay ?? 0) * 1000 });
}

/**
 * @param {SVGElement} node
 * @param {Thing} thing
 */
export function leave(node, thing) {
  const rest = poseOf(thing);
  const [x, y] = thing.exit ?? rest;
  const duration = thing.exit ? SLIDE * 1.3 : FADE;
  const going = animate(node, [rest, [x, y, rest[2], rest[3], 0]], { duration, fill: "both" });
  if (going) going.onfinish = () => node.remove();
  else node.remove();
}
