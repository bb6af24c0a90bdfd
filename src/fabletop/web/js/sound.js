// Quiet sound: whether there is to be any, and how much at once.

import { button, fill, icon, set } from "./dom.js";
import { recall, remember } from "./prefs.js";
import { strike } from "./sound/voices.js";

/** @import {Cue} from "./sound/cues.js" */
/** @import {Voice} from "./sound/voices.js" */

/** The most sounds in any one second, and the seconds between two of one voice. */
const [MOST, APART] = [5, 0.09];
/** @type {Partial<Record<Voice, number>>} A handful of dice is one rattle, and a long sound is not doubled. */
const LONGER_APART = { dice: 0.45, blast: 0.35, turn: 1 };
/** @type {Voice[]} These call to a player, so they are never crowded out and are heard from another tab. */
const CALLS = ["turn", "win", "loss"];

/** @type {AudioContext | undefined} */
let audio;
let touched = false;
/** @type {Cue[]} What has lately sounded or soon will, by the page's clock. */
let booked = [];

for (const gesture of ["pointerup", "keydown"]) {
  addEventListener(
    gesture,
    () => {
      touched = true;
      // Safari lets a page begin to sound only within a gesture.
      if (audio && audio.state !== "running") audio.resume();
    },
    { capture: true },
  );
}

/**
 * Sound as many of these as can be told apart, each a little softer for those just before it.
 * @param {Cue[]} cues
 */
export function sound(cues) {
  if (!touched || recall("mute")) return;
  const now = performance.now() / 1000;
  booked = booked.filter((it) => it.at > now - 1);
  // What is rare is booked first, so that a blast is not lost among its cards.
  const kin = (/** @type {Cue} */ cue) => cues.filter((it) => it.voice === cue.voice).length;
  for (const { voice, at } of [...cues].sort((a, b) => kin(a) - kin(b) || a.at - b.at)) {
    const near = booked.filter((it) => Math.abs(it.at - now - at) < 1);
    const alike = near.filter((it) => it.voice === voice);
    const call = CALLS.includes(voice);
    if (alike.some((it) => Math.abs(it.at - now - at) < (LONGER_APART[voice] ?? APART))) continue;
    if (!call && (document.hidden || near.length >= MOST)) continue;
    booked.push({ voice, at: now + at });
    setTimeout(() => utter(voice, 0.8 ** alike.length, call ? 1 : 0.94 + 0.12 * Math.random()), at * 1000);
  }
}

/**
 * @param {Voice} voice
 * @param {number} level
 * @param {number} pitch
 */
function utter(voice, level, pitch) {
  // A context that is held back would keep every sound, and let them all out at once.
  if (recall("mute") || (audio && audio.state !== "running")) return;
  audio ??= new AudioContext();
  strike(audio, voice, level, pitch);
}

export function muteButton() {
  const node = button(null, toggle, { class: "quiet mute", "aria-label": "Mute", title: "Mute" });
  function show() {
    const muted = Boolean(recall("mute"));
    fill(set(node, { "aria-pressed": String(muted) }), icon(muted ? "silence" : "sound"));
  }
  function toggle() {
    remember("mute", recall("mute") ? "" : "yes");
    show();
    sound([{ voice: "stone", at: 0 }]);
  }
  addEventListener("storage", show);
  show();
  return node;
}
