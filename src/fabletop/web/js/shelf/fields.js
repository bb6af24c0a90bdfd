// The parts of a form that sets up a table: seats, a game's options and the clock.

import { button, capital, fill, h, select, typed } from "../dom.js";

/** @import {Clock, Entry, Game, Option, SeatPlan} from "../types" */

/**
 * @param {Entry} game
 * @returns {[string, string][]} A game without decisions has one bot.
 */
export function botChoices(game) {
  const names = ["easy", "medium", "strong", "random", ...game.bots];
  return game.decisions ? names.map((name) => [name, `Bot: ${name}`]) : [["easy", "Bot"]];
}

/**
 * The choice that stands for a seat's bot, which the server may no longer offer.
 * @param {Entry} game
 * @param {string} level
 */
export function botChoice(game, level) {
  if (botChoices(game).some(([name]) => name === level)) return level;
  return game.decisions ? "medium" : "easy";
}

/**
 * @param {string} label
 * @param {HTMLElement} control
 * @param {string} [help]
 */
export function field(label, control, help) {
  return h("label", { class: "field" }, h("span", {}, label, help && h("small", {}, help)), control);
}

/** @param {string} name Of an option, or of one of its choices. */
export function spoken(name) {
  return capital(name.replaceAll("_", " "));
}

/**
 * Who sits where.
 * @param {Entry} game
 * @param {string[]} sitters "me", "open" or a bot's name, one a seat.
 * @param {string[]} [roles] The seats' names, where their number is fixed.
 */
export function seatFields(game, sitters, roles) {
  /** @type {[string, string][]} */
  const kinds = [["me", "A person here"], ["open", "A friend, by link"], ...botChoices(game)];
  const list = h("div");
  function showSeats() {
    const fields = sitters.map((sitter, seat) => {
      const onchange = (/** @type {Event} */ event) => sitters.splice(seat, 1, typed(event));
      return field(roles?.[seat] ?? `Seat ${seat + 1}`, select(kinds, sitter, { onchange }));
    });
    fill(list, ...fields);
  }
  /** @param {Event} event */
  function resize(event) {
    sitters = Array.from({ length: Number(typed(event)) }, (_, seat) => sitters[seat] ?? "easy");
    showSeats();
  }
  showSeats();
  const count = !roles && game.players.length > 1 && field("Players", playerCount(game, sitters.length, resize));
  /** @type {() => SeatPlan[]} */
  const read = () => sitters.map((it) => (it === "me" || it === "open" ? { kind: it } : { kind: "bot", level: it }));
  return { node: h("div", {}, count, list), read };
}

/**
 * @param {Entry} game
 * @param {number} count
 * @param {(event: Event) => unknown} onchange
 */
export function playerCount(game, count, onchange) {
  return select(
    game.players.map((it) => [it, String(it)]),
    count,
    { onchange },
  );
}

/**
 * @param {Game} game
 * @param {Record<string, unknown>} [values]
 */
export function optionFields(game, values = {}) {
  const { players: _, ...chosen } = values;
  const fields = game.options
    .filter((option) => option.name !== "players")
    .map((option) => {
      const input = optionInput(option, chosen[option.name] ?? option.default, (value) => {
        chosen[option.name] = value;
      });
      return field(spoken(option.name), input, option.description);
    });
  return { node: h("div", {}, ...fields), read: () => chosen };
}

/**
 * @param {Option} option
 * @param {unknown} value
 * @param {(value: unknown) => void} change The server checks every value, and says what is wrong with it.
 */
export function optionInput(option, value, change) {
  const onchange = (/** @type {Event} */ event) => change(typed(event) === "" ? option.default : typed(event));
  if (option.kind === "choice") {
    /** @type {[string | number, string][]} */
    const choices = option.choices.map((it) => [it, spoken(String(it))]);
    return select(option.default === null ? [["", "Usual"], ...choices] : choices, value ?? "", { onchange });
  }
  if (option.kind === "boolean") {
    const box = h("input", { type: "checkbox", checked: Boolean(value), onchange: () => change(box.checked) });
    return box;
  }
  if (option.kind === "data") return fileInput(value !== option.default, change, option.default);
  const step = option.step ?? (option.kind === "integer" ? 1 : "any");
  return h("input", {
    type: "number",
    value,
    min: option.least,
    max: option.most,
    step,
    placeholder: "Usual",
    onchange,
  });
}

/**
 * @param {boolean} given
 * @param {(value: unknown) => void} change
 * @param {unknown} usual
 */
function fileInput(given, change, usual) {
  const input = h("input", { type: "file", onchange: read });
  const clear = button("Use ours", forget, { class: "quiet", hidden: !given });
  async function read() {
    const file = input.files?.[0];
    change(file ? decode(new Uint8Array(await file.arrayBuffer())) : usual);
    clear.hidden = !file;
  }
  function forget() {
    input.value = "";
    return read();
  }
  return h("span", { class: "file" }, input, clear);
}

/**
 * The encodings that the server's own readers know.
 * @param {Uint8Array} bytes
 */
function decode(bytes) {
  if ((bytes[0] === 0xff && bytes[1] === 0xfe) || bytes[1] === 0) return new TextDecoder("utf-16le").decode(bytes);
  if ((bytes[0] === 0xfe && bytes[1] === 0xff) || bytes[0] === 0) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

/** @type {[string, Clock][]} */
const CLOCKS = [
  ["No clock", null],
  ["3 min, plus 2 s a move", { seconds: 180, increment: 2 }],
  ["10 min, plus 5 s a move", { seconds: 600, increment: 5 }],
  ["30 min, plus 20 s a move", { seconds: 1800, increment: 20 }],
  ["15 s a move", { per_move: 15 }],
  ["A minute a move", { per_move: 60 }],
  ["A day a move", { per_move: 86400 }],
  ["Three days a move", { per_move: 259200 }],
];

/** @param {Clock} clock */
function clockIndex(clock) {
  const same = (/** @type {Clock} */ it) =>
    it && clock && Object.entries(it).every(([key, value]) => Reflect.get(clock, key) === value);
  return Math.max(
    0,
    CLOCKS.findIndex(([, it]) => same(it)),
  );
}

/** @param {Clock} [clock] */
export function clockField(clock = null) {
  const input = select(
    CLOCKS.map(([label], index) => [index, label]),
    clockIndex(clock),
  );
  const help = "Running out of minutes loses. When a move's time runs out, a move is made for you.";
  return { node: field("Clock", input, help), read: () => CLOCKS[Number(input.value)][1] };
}

/**
 * The clock and the changed options, in a few words.
 * @param {Game} game
 * @param {Record<string, unknown>} values
 * @param {Clock} clock
 */
export function summary(game, values, clock) {
  const changed = game.options
    .filter(
      (it) => it.name !== "players" && JSON.stringify(values[it.name] ?? it.default) !== JSON.stringify(it.default),
    )
    .map((it) => `${spoken(it.name)}: ${it.kind === "data" ? "the host's own" : values[it.name]}`);
  const timing = clock && !clockIndex(clock) ? "On the clock" : CLOCKS[clockIndex(clock)][0];
  return [...(changed.length ? changed : ["The usual rules"]), timing].join(" · ");
}
