// A playtest's results, as the entries of the ledger.

import { capital, h } from "../dom.js";
import { group, histograms, mark, unseen } from "./charts.js";
import { armsOf, counted, reading, retold, ruleSet } from "./words.js";

/** @import {Child} from "../dom.js" */
/** @import {Level} from "./charts.js" */
/** @import {Arm, Figure, Interval, Results, Variant} from "./types" */

const ENDINGS_SHOWN = 6;
const PARTS_AT_EACH_END = 4;

/**
 * @param {Results} results
 * @param {boolean} running
 */
export function figures(results, running) {
  const said = results.findings.map((it) => h("li", {}, retold(it, results)));
  const verdict = entry(running ? "So far" : "What this shows", "", h("ul", { class: "findings" }, ...said));
  const left = results.games ? [changes(results), skill(results)] : [];
  const right = results.games ? [length(results), endings(results), counts(results)] : [];
  return h("div", { class: "figures spread" }, h("div", {}, wins(results), ...left), h("div", {}, verdict, ...right));
}

/**
 * @param {string} title
 * @param {string} note
 * @param {Child[]} children
 */
export function entry(title, note, ...children) {
  return h(
    "section",
    { class: "entry" },
    h("h3", {}, title),
    note ? h("p", { class: "faint" }, note) : null,
    ...children,
  );
}

/** @type {(...groups: Child[]) => HTMLElement} */
const levels = (...groups) => h("ul", { class: "levels" }, ...groups);

/**
 * One rate in each rule set that has it.
 * @param {string} name
 * @param {Results} results
 * @param {(arm: Arm) => {value: number, interval: Interval, line?: number, clear?: boolean} | undefined} measure
 */
function rates(name, results, measure) {
  const found = armsOf(results).flatMap((it, arm) => {
    const figure = measure(it);
    if (!figure) return [];
    const armName = results.variants.length ? ruleSet(it.label) : undefined;
    return [{ arm, armName, figure, line: figure.line, words: it.games ? reading(figure, "%") : ["…", ""] }];
  });
  return group(name, found);
}

/** @param {Results} results */
function wins(results) {
  const arms = armsOf(results);
  const fullest = arms.reduce((one, other) => (other.seats.length > one.seats.length ? other : one));
  const seats = fullest.seats.map(({ name }, index) =>
    rates(name, results, ({ seats, fair_share, games }) => {
      const seat = seats[index];
      const line = seat?.edge && games ? fair_share : undefined;
      return seat && { value: seat.win_rate, interval: seat.interval, line, clear: seat.edge?.clear };
    }),
  );
  const draws = rates("Draws", results, (arm) => ({ value: arm.draw_rate, interval: arm.draw_interval }));
  const limits = rates("Move limit", results, (arm) => ({ value: arm.limit_rate, interval: arm.limit_interval }));
  const line = results.seats[0].edge ? " The line is a fair share; a star marks a seat that is clearly off it." : "";
  const note = `The true rate is very likely (95%) inside its bubble.${line}`;
  return entry("Who wins", note, levels(...seats, draws, arms.some((arm) => arm.limit_rate) && limits));
}

/** @param {Results} results */
function changes(results) {
  if (!results.variants.length) return null;
  /**
   * @param {string} name
   * @param {(difference: Variant["difference"]) => Figure | undefined} measure
   * @param {number} [whole] For a change in moves, the length that it is a change to.
   */
  function change(name, measure, whole) {
    const found = results.variants.flatMap((it, index) => {
      const figure = measure(it.difference);
      if (!figure) return [];
      const words = reading(figure, whole === undefined ? "points" : "", true);
      return [{ arm: index + 1, armName: ruleSet(it.label), figure, words, line: 0 }];
    });
    const reach = Math.max((whole || 1) / 2, ...found.map(({ figure }) => 1.25 * Math.abs(figure.value)));
    /** @type {Level["scale"]} */
    const scale = [-reach, reach];
    return found.length
      ? group(
          name,
          found.map((it) => ({ ...it, scale })),
        )
      : null;
  }
  const arms = armsOf(results);
  const list = levels(
    ...results.seats.map(({ name }, seat) => change(`Wins for ${name}`, (it) => it.seats[seat])),
    ...results.bots.map(({ name }, bot) => change(`${capital(name)} bot`, (it) => it.bots[bot])),
    arms.some((arm) => arm.draw_rate) && change("Draws", (it) => it.draw_rate),
    arms.some((arm) => arm.limit_rate) && change("Move limit", (it) => it.limit_rate),
    change("Moves", (it) => it.mean_moves, results.mean_moves),
  );
  const note = `Against “${ruleSet(results.label)}”, with rates in percentage points. The line is no change; a star marks a clear one.`;
  return entry("What the change does", note, list);
}

/** @param {Results} results */
function length(results) {
  const arms = armsOf(results);
  const { charts, axis } = histograms(arms);
  const drawn = arms.map((arm, index) => {
    const [mean, interval] = reading({ value: arm.mean_moves, interval: arm.moves_interval }, "");
    const range = arm.games ? `; the shortest ${arm.lengths[0][0]}, the longest ${arm.lengths.at(-1)?.[0]}` : "";
    const words = [
      h("b", {}, `${mean} moves`),
      h("small", {}, ` on average${interval && ` (${interval})`}`, unseen(range)),
    ];
    return h(
      "figure",
      {},
      h("figcaption", {}, mark(index), unseen(`${ruleSet(arm.label)}: `), ...words),
      charts[index],
    );
  });
  return entry("How long it takes", "", ...drawn, axis);
}

/** @param {Results} results */
function endings(results) {
  const arms = armsOf(results);
  const total = (/** @type {string} */ reason) => arms.reduce((sum, arm) => sum + (arm.endings[reason] ?? 0), 0);
  const reasons = [...new Set(arms.flatMap((arm) => Object.keys(arm.endings)))].sort((a, b) => total(b) - total(a));
  const groups = reasons.map((reason) =>
    rates(capital(reason), results, (arm) =>
      arm.endings[reason]
        ? { value: arm.endings[reason] / arm.games, interval: arm.ending_intervals[reason] }
        : undefined,
    ),
  );
  return entry(
    "How it ends",
    "",
    ...tucked(groups.slice(0, ENDINGS_SHOWN), groups.slice(ENDINGS_SHOWN), "rarer ending"),
  );
}

/** @param {Results} results */
function skill(results) {
  const rivals = (/** @type {Arm} */ arm) => (arm.skill.length ? arm.skill : arm.bots);
  if (!rivals(results).some((bot) => bot.lead && bot.games)) return null;
  const groups = rivals(results).map(({ name }, index) =>
    rates(`${capital(name)} bot`, results, (arm) => {
      const { score, interval, lead } = rivals(arm)[index];
      return { value: score, interval, clear: lead?.clear };
    }),
  );
  const games = counted(rivals(results)[0].games, results.skill.length ? "extra game" : "game");
  return entry(
    "Does skill matter?",
    `Each bot's score in ${games}, taking the seats in turn. A star marks a clear gap.`,
    levels(...groups),
  );
}

/** @param {Results} results */
function counts(results) {
  const arms = armsOf(results);
  const lines = [...new Set(arms.flatMap((arm) => Object.keys(arm.counts)))].map((name) => {
    const means = arms.map((arm, index) => {
      if (!arm.counts[name]) return null;
      const [mean, interval] = reading(arm.counts[name], "");
      const whose = unseen(`${ruleSet(arm.label)}: `);
      return h("p", {}, mark(index), whose, h("b", {}, mean), h("small", {}, interval && ` (${interval})`));
    });
    return h("li", {}, h("span", { class: "name" }, capital(name)), h("div", {}, ...means));
  });
  return lines.length ? entry("In an average game", "", levels(...lines)) : null;
}

/**
 * An entry for each kind of card or unit: the best and the worst, and the rest tucked away.
 * @param {Results} results
 */
export function parts(results) {
  const every = armsOf(results).flatMap((arm) => arm.parts);
  return [...new Set(every.map((part) => part.kind))].map((kind) => {
    const alike = every.filter((part) => part.kind === kind);
    const firsts = alike.filter((part) => part === alike.find((it) => it.name === part.name));
    const groups = firsts
      .sort((a, b) => b.score - a.score)
      .map(({ name }) =>
        rates(name, results, (arm) => {
          const part = arm.parts.find((it) => it.kind === kind && it.name === name);
          return part && { value: part.score, interval: part.interval, line: part.usual, clear: part.clear };
        }),
      );
    const middle = groups.splice(PARTS_AT_EACH_END, Math.max(0, groups.length - 2 * PARTS_AT_EACH_END));
    const note = "The score of those who had it, best first. The line is the usual score; a star is clearly off it.";
    return entry(`Which ${kind} goes with winning`, note, ...tucked(groups, middle, "other"));
  });
}

/**
 * @param {HTMLElement[]} shown
 * @param {HTMLElement[]} rest
 * @param {string} thing
 */
function tucked(shown, rest, thing) {
  return [
    levels(...shown),
    rest.length > 0 && h("details", {}, h("summary", {}, counted(rest.length, thing)), levels(...rest)),
  ];
}
