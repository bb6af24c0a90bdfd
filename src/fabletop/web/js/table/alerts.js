// Calling a player back to the table: the tab's title, and a quiet chime.

import { recall } from "../prefs.js";

/** @type {AudioContext | undefined} */
let audio;
let wasDue = false;

// Browsers let a page make sound only after a touch.
addEventListener(
  "pointerup",
  () => {
    audio ??= new AudioContext();
  },
  { once: true },
);

/**
 * @param {string} title
 * @param {boolean} due Whether a seat at this device must act.
 * @param {boolean} others Whether other people play, so that the wait may have been long.
 */
export function announce(title, due, others) {
  document.title = `${due ? "Your turn · " : ""}${title} · Fabletop`;
  if (due && !wasDue && (others || document.hidden) && !recall("mute")) chime();
  wasDue = due;
}

function chime() {
  if (!audio) return;
  for (const [index, frequency] of [659, 880].entries()) {
    const start = audio.currentTime + index * 0.12;
    const [tone, gain] = [new OscillatorNode(audio, { frequency }), new GainNode(audio)];
    gain.gain.setValueAtTime(0.07, start);
    gain.gain.exponentialRampToValueAtTime(0.001, start + 0.5);
    tone.connect(gain).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.5);
  }
}
