// What a change of scene sounds like. It goes by how things move, and by the material in a picture's name.

/** @import {Thing} from "../types" */
/** @import {Voice} from "./voices.js" */
/** @typedef {{voice: Voice, at: number}} Cue In seconds from the change. */
/** @typedef {{thing: Thing, was?: Thing}} Change */

/** @type {[RegExp, Voice][]} */
const MATERIALS = [
  [/\bblast\b/, "blast"],
  [/\bcard\b/, "card"],
  [/\b(tankard|cup|marble|coin)\b/, "clink"],
];
/** Seconds until a thing that slides is at rest, and one that fades in is there. */
const [SLIDING, APPEARING] = [0.28, 0.04];

/**
 * @param {Change[]} changes
 * @returns {Cue[]}
 */
export function cues(changes) {
  const all = changes.flatMap(({ thing, was }) => {
    const before = new Set(was ? happenings(was).map((it) => it.what) : []);
    const anew = happenings(thing).filter((it) => !before.has(it.what));
    return anew.length ? anew.map(({ voice, at }) => ({ voice, at })) : arrival(thing, was);
  });
  // What goes with something else is not heard by itself: a piece's shadow, or the hand that holds a cup.
  const escorts = (/** @type {Cue} */ { at }) =>
    all.some((it) => (it.voice === "stone" ? at === APPEARING && it.at > at : it.at === at));
  return all.filter((cue) => cue.voice !== "stone" || !escorts(cue));
}

/**
 * The throws, blasts and scripted motions that a thing or its parts carry. Each sounds when it is first seen.
 * @param {Thing} thing
 * @returns {(Cue & {what: string})[]}
 */
function happenings(thing) {
  const { art, effect, motion, parts = [], delay = 0 } = thing;
  if (effect === "tumble") return [{ voice: "dice", at: 0, what: JSON.stringify([art, parts]) }];
  const what = JSON.stringify([art, motion]);
  if (effect === "burst" || (art && material(thing) === "blast")) {
    return [{ voice: "blast", at: motion?.[2] ?? delay, what }];
  }
  const inner = parts.flatMap(happenings);
  if (!motion || !isSolid(thing)) return inner;
  const [poses, seconds, wait] = motion;
  const voice = material(thing);
  if (poses.every(([x, y]) => x === poses[0][0] && y === poses[0][1])) return inner;
  // Glass and pewter ring as they are struck; the rest are heard as they land.
  return [...inner, { voice, at: voice === "stone" ? wait + seconds : wait, what }];
}

/**
 * A thing that is put down, dealt, turned over or moved.
 * @param {Thing} thing
 * @param {Thing} [was]
 * @returns {Cue[]}
 */
function arrival(thing, was) {
  const { x = 0, y = 0, w = 0, h = 0, delay = 0, effect } = thing;
  if (!isSolid(thing) || thing.motion) return [];
  const voice = material(thing);
  if (effect === "flip" && was?.effect !== "flip") return [{ voice: "card", at: 0 }];
  // Cards that close up in a hand are not heard.
  const travels = was ? Math.hypot(x - (was.x ?? 0), y - (was.y ?? 0)) > Math.min(w, h) / 2 : thing.origin;
  if (voice === "blast" || effect === "tumble") return [];
  if (travels) return [{ voice, at: delay + (voice === "card" ? 0 : SLIDING) }];
  const piece = thing.is === "Sprite" && !effect && (thing.slides || thing.key);
  const placed = !was && (voice !== "stone" || piece);
  return placed ? [{ voice, at: delay + APPEARING }] : [];
}

/**
 * Words, marks and what can be seen through make no sound.
 * @param {Thing} thing
 */
function isSolid(thing) {
  return (thing.opacity ?? 1) === 1 && pictures(thing).length > 0;
}

/**
 * @param {Thing} thing
 * @returns {Voice}
 */
function material(thing) {
  const names = pictures(thing).join(" ");
  return MATERIALS.find(([word]) => word.test(names))?.[1] ?? "stone";
}

/**
 * @param {Thing} thing
 * @returns {string[]}
 */
function pictures({ art, parts = [] }) {
  return art ? [art] : parts.flatMap(pictures);
}
