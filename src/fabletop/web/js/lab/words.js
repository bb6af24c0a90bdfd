// Figures and rule sets as people read them, in the manner of src/fabletop/lab/words.py.

import { spoken } from "../shelf/fields.js";

/** @import {Arm, Figure, Results} from "./types" */

/** @type {(results: Results) => Arm[]} */
export const armsOf = (results) => [results, ...results.variants];

/** @type {(count: number, thing: string) => string} */
export const counted = (count, thing) => `${count.toLocaleString("en")} ${thing}${count === 1 ? "" : "s"}`;

/** @param {unknown} value An option's. */
export function setting(value) {
  const text = String(value ?? "usual");
  return (text === "true" ? "on" : text === "false" ? "off" : text).replace(/^FILE/, "file ").replaceAll("_", " ");
}

/** @param {string} label "quiet_plies=50, retreat=true" gives "Quiet plies: 50, Retreat: on". */
export function ruleSet(label) {
  if (!label.includes("=")) return "These rules";
  return label.replace(/(\w+)=([^,]*)/g, (_, name, value) => `${spoken(name)}: ${setting(value)}`);
}

/**
 * The server's sentence, with its labels as the page shows them.
 * @param {string} sentence
 * @param {Results} results
 */
export function retold(sentence, results) {
  const labels = armsOf(results).map((arm) => arm.label);
  const label = labels.sort((a, b) => b.length - a.length).find((it) => sentence.startsWith(`With ${it}`));
  return label
    ? `With ${ruleSet(label).replaceAll(":", "").toLowerCase()}${sentence.slice(5 + label.length)}`
    : sentence;
}

/**
 * A figure and its interval: "54.0%" and "47.1 to 60.8".
 * @param {Figure} figure
 * @param {"%" | "points" | ""} unit Per cent and points are hundredths.
 * @param {boolean} [signed]
 */
export function reading({ value, interval }, unit, signed = false) {
  const number = (/** @type {number} */ it) => {
    const rounded = Number((unit ? 100 * it : it).toFixed(1));
    return `${rounded < 0 ? "−" : signed ? "+" : ""}${Math.abs(rounded).toFixed(1)}`;
  };
  return [number(value) + (unit === "%" ? unit : ""), interval ? interval.map(number).join(" to ") : ""];
}
