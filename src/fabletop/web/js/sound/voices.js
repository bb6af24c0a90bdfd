// The sounds themselves. A struck thing is a few damped tones, and whatever scrapes or bursts is filtered noise.

/** @typedef {keyof typeof VOICES} Voice */
/**
 * One part of a sound. It swells for `rise` seconds from `at`, and has died away `fall` seconds later.
 * @typedef {object} Part
 * @property {number} hertz A tone's pitch, or where a noise is filtered.
 * @property {number} gain
 * @property {number} fall
 * @property {number} [at]
 * @property {number} [rise]
 * @property {number} [to] Where the pitch has slid to by the end.
 * @property {BiquadFilterType} [noise]
 */

/** @type {(at: number, hertz: number, gain: number) => Part[]} A small hard thing on a wooden table. */
const rap = (at, hertz, gain) => [
  { at, hertz, gain, fall: 0.05 },
  { at, hertz: 240, gain: 0.5 * gain, fall: 0.07 },
  { at, hertz: 2.2 * hertz, gain: 1.4 * gain, fall: 0.025, noise: "bandpass" },
];

/** @type {(at: number, hertz: number, fall: number, gain?: number) => Part[]} A plucked string. */
const pluck = (at, hertz, fall, gain = 0.05) =>
  [1, 0.35, 0.12].map((share, n) => ({
    at,
    hertz: hertz * (n + 1),
    gain: gain * share,
    fall: fall / (n + 1),
    rise: 0.006,
  }));

/** @type {(at: number, hertz: number) => Part[]} A bar's first overtone is 2.76 times its pitch. */
const bell = (at, hertz) => [
  { at, hertz, gain: 0.055, fall: 0.8, rise: 0.004 },
  { at, hertz: 2.76 * hertz, gain: 0.008, fall: 0.25, rise: 0.004 },
];

/** @satisfies {Record<string, Part[]>} */
export const VOICES = {
  stone: [
    { hertz: 210, to: 170, gain: 0.075, fall: 0.16 },
    { hertz: 470, gain: 0.06, fall: 0.1 },
    { hertz: 1130, gain: 0.03, fall: 0.05 },
    { hertz: 2400, gain: 0.1, fall: 0.025, noise: "bandpass" },
  ],
  card: [
    { hertz: 2200, to: 4200, gain: 0.06, rise: 0.05, fall: 0.14, noise: "bandpass" },
    { at: 0.075, hertz: 1300, gain: 0.14, fall: 0.05, noise: "bandpass" },
  ],
  // Each bounce comes sooner and softer than the last.
  dice: [0, 0.13, 0.24, 0.33, 0.4, 0.45, 0.485].flatMap((at, n) => rap(at, n % 2 ? 1450 : 1180, 0.06 * 0.8 ** n)),
  blast: [
    { hertz: 2600, to: 120, gain: 0.12, rise: 0.004, fall: 0.8, noise: "lowpass" },
    { hertz: 130, to: 45, gain: 0.07, rise: 0.006, fall: 0.55 },
  ],
  clink: [
    { hertz: 2350, gain: 0.04, fall: 0.28 },
    { hertz: 3720, gain: 0.025, fall: 0.18 },
    { hertz: 5900, gain: 0.012, fall: 0.08 },
  ],
  turn: [...bell(0, 659), ...bell(0.13, 880)],
  win: [392, 494, 587, 784].flatMap((hertz, n) => pluck(0.12 * n, hertz, n < 3 ? 0.7 : 1.3)),
  loss: [330, 262, 220].flatMap((hertz, n) => pluck(0.24 * n, hertz, n < 2 ? 0.7 : 1.2)),
};

const INAUDIBLE = 0.0001;

/**
 * Sound a voice now.
 * @param {BaseAudioContext} audio
 * @param {Voice} voice
 * @param {number} [level] From 0 to 1.
 * @param {number} [pitch] A factor near 1, so that no two stones sound quite alike.
 */
export function strike(audio, voice, level = 1, pitch = 1) {
  /** @type {Part[]} */
  const parts = VOICES[voice];
  for (const { hertz, to = hertz, gain, at = 0, rise = 0.001, fall, noise } of parts) {
    const start = audio.currentTime + 0.01 + at;
    const end = start + rise + fall;
    const source = noise ? new AudioBufferSourceNode(audio, { buffer: hiss(audio) }) : new OscillatorNode(audio);
    const tuned =
      source instanceof OscillatorNode ? source : source.connect(new BiquadFilterNode(audio, { type: noise }));
    const { frequency } = /** @type {OscillatorNode | BiquadFilterNode} */ (tuned);
    frequency.setValueAtTime(hertz * pitch, start).exponentialRampToValueAtTime(to * pitch, end);
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(gain * level, start + rise)
      .exponentialRampToValueAtTime(INAUDIBLE, end);
    tuned.connect(envelope).connect(audio.destination);
    source.start(start);
    source.stop(end);
  }
}

/** @type {AudioBuffer | undefined} */
let white;

/**
 * A second of white noise, the same every time, so that a voice's loudness is too.
 * @param {BaseAudioContext} audio
 */
function hiss({ sampleRate }) {
  if (white) return white;
  white = new AudioBuffer({ length: sampleRate, sampleRate });
  let seed = 1;
  const next = () => {
    seed = (seed * 48271) % 2147483647;
    return seed / 2 ** 30 - 1;
  };
  white.copyToChannel(Float32Array.from({ length: sampleRate }, next), 0);
  return white;
}
