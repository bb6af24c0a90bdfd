// After a game: a chart of who was winning, the turning points, and the better moves.

import { post } from "../api.js";
import { button, fill, h, pause, refill, set, svg } from "../dom.js";
import { attempt } from "../notices.js";

/** @import {Findings, Room, Turning} from "../types" */
/** @import {Play} from "./play.js" */

const [WIDTH, HEIGHT, MARGIN] = [300, 96, 8];
const POLL_SECONDS = 0.5;

/** @param {number} chance */
const percent = (chance) => `${Math.round(100 * chance)}%`;

export class Review {
  #title = h("h2");
  #chart = svg("svg", { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img" });
  #cursor = svg("path", { class: "cursor", d: `M0 0V${HEIGHT}` });
  #bar = h("progress", { max: 1, "aria-label": "The review's progress" });
  #turns = h("ol", { class: "turns" });
  #method = h("p", { class: "faint" });
  node = h(
    "section",
    { class: "coach review", "aria-label": "The review", hidden: true },
    this.#title,
    this.#chart,
    this.#bar,
    this.#turns,
    this.#method,
  );
  /** @type {Findings | null} */
  #found = null;
  /** @type {number | null | undefined} The seat whose revisions are being asked for; undefined while closed. */
  #seat;
  #asked = 0;
  /** The turning point to go to, once the review has come from its player's seat. */
  #bound = -1;

  /**
   * @param {Play} play
   * @param {() => Room} room
   * @param {boolean} secrets Whether a move can be understood only from its own seat.
   */
  constructor(play, room, secrets) {
    this.secrets = secrets;
    this.play = play;
    this.room = room;
    this.#chart.addEventListener("click", ({ clientX }) => {
      const { left, width } = this.#chart.getBoundingClientRect();
      const share = (((clientX - left) * WIDTH) / width - MARGIN) / (WIDTH - 2 * MARGIN);
      this.play.goTo(Math.round(Math.max(0, Math.min(1, share)) * this.#last));
    });
  }

  get isOpen() {
    return this.#seat !== undefined;
  }

  async open() {
    const [seat, asked] = [this.play.board?.seat ?? null, ++this.#asked];
    [this.#seat, this.#found, this.node.hidden] = [seat, null, false];
    this.#title.textContent = "Going over the game…";
    this.node.scrollIntoView({ block: "nearest" });
    for (;;) {
      /** @type {Findings | undefined} */
      const found = await attempt(() => post(`/tables/${this.room().id}/review`, { seat }));
      if (asked !== this.#asked) return;
      if (!found) [this.#seat, this.node.hidden] = [undefined, true];
      else this.#show(found);
      if (!found || found.progress === 1) return;
      await pause(POLL_SECONDS);
    }
  }

  /** Follow the board on show. */
  refresh() {
    const { board } = this.play;
    if (!board || !this.isOpen) return;
    if (board.seat !== this.#seat) return void this.open();
    const at = board.at ?? board.revision;
    set(this.#cursor, { transform: `translate(${this.#x(at)} 0)` });
    const turns = this.#found?.turns ?? [];
    for (const [index, node] of [...this.#turns.querySelectorAll("button")].entries()) {
      set(node, { "aria-current": momentOf(turns[index]) === at && "step" });
    }
    this.play.point(turns.find((turn) => turn.better?.at === at)?.better ?? null);
  }

  /** @param {Findings} found */
  #show(found) {
    const { progress, playouts, chances, turns } = found;
    this.#found = found;
    [this.#bar.value, this.#bar.hidden] = [progress, progress === 1];
    if (!chances.length) return;
    this.#draw(found);
    refill(this.#turns, null, ...turns.map((turn, index) => h("li", {}, this.#turning(turn, index))));
    const margin = Math.round(98 / Math.sqrt(playouts));
    const method = playouts
      ? `Bots played on ${playouts} times from each point: give or take ${margin} in 100.`
      : "As a strong bot's search judges it.";
    this.#method.textContent = progress < 1 ? "" : `${turns.length ? "" : "No one moment turned this game. "}${method}`;
    if (turns[this.#bound]) this.#visit(this.#bound);
    this.refresh();
  }

  /** @param {Findings} found */
  #draw({ chances, turns }) {
    const seat = this.#seat ?? 0;
    const y = (/** @type {number} */ chance) => MARGIN + (1 - chance) * (HEIGHT - 2 * MARGIN);
    const points = chances.map((it) => [this.#x(it.at), y(it.chances[seat])]);
    const line = `M${points.join("L")}`;
    const pins = turns.map((turn, index) => {
      const chance = chances.find((it) => it.at === turn.to)?.chances[seat] ?? 0.5;
      const place = { class: "pin", transform: `translate(${this.#x(turn.to)} ${y(chance)})` };
      return svg("g", place, svg("circle", { r: 7.5 }), svg("text", { y: 3.6 }, String(index + 1)));
    });
    fill(
      this.#chart,
      svg("path", { class: "area", d: `${line}V${y(0)}H${points[0][0]}Z` }),
      svg("path", { class: "even", d: `M${MARGIN} ${y(0.5)}H${WIDTH - MARGIN}` }),
      svg("path", { class: "line", d: line }),
      this.#cursor,
      ...pins,
    );
    const odds = chances.map((it) => it.chances[seat]);
    this.#title.textContent = `${this.room().seats[seat].name}'s chance of winning`;
    const range = `It began at ${percent(odds[0])}, and ran between ${percent(Math.min(...odds))} and ${percent(Math.max(...odds))}.`;
    set(this.#chart, { "aria-label": range });
  }

  /**
   * @param {Turning} turn
   * @param {number} index
   */
  #turning(turn, index) {
    const { from, to, seat, before, after, text, better } = turn;
    const fall = `${this.room().seats[seat].name} fell from ${percent(before)} to ${percent(after)}`;
    const advice = better && [
      better.sure ? "Better than " : "In place of ",
      better.played,
      better.sure ? " was " : " a strong bot would try ",
      h("b", {}, better.move),
      `. ${better.reason ?? ""}`,
    ];
    const words = h(
      "span",
      {},
      h("b", {}, to - from > 1 ? `${fall} in ${to - from} moves. ` : `${fall}. `),
      ...(advice ?? [to - from === 1 && text]),
    );
    const node = button(h("i", {}, String(index + 1)), () => this.#visit(index));
    node.append(words);
    return node;
  }

  /** @param {number} index */
  #visit(index) {
    const turn = this.#found?.turns[index];
    if (!turn) return;
    const elsewhere = this.secrets && turn.better && turn.seat !== this.#seat && this.#bound < 0;
    this.#bound = elsewhere ? index : -1;
    if (elsewhere) return this.play.lookFrom(turn.seat);
    this.play.goTo(momentOf(turn));
    this.play.stage.node.scrollIntoView({ block: "nearest" });
  }

  /** @param {number} at */
  #x(at) {
    return MARGIN + (at / Math.max(1, this.#last)) * (WIDTH - 2 * MARGIN);
  }

  get #last() {
    return this.play.board?.revision ?? 0;
  }
}

/** @param {Turning} turn */
function momentOf(turn) {
  return turn.better?.at ?? turn.from;
}
