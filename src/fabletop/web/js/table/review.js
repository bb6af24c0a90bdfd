// After a game: a chart of who was winning, the turning points, and the better moves.

import { post } from "../api.js";
import { button, fill, h, pause, refill, set, svg } from "../dom.js";
import { attempt } from "../notices.js";

/** @import {Findings, Room, Turning} from "../types" */
/** @import {Play} from "./play.js" */

const [WIDTH, HEIGHT, MARGIN] = [300, 96, 8];
const POLL_SECONDS = 0.5;
/** With fewer playouts than this at each point, the chart says little. */
const FEW_PLAYOUTS = 25;
const UNPROVED = ", though it did not prove better.";

/** @param {number} chance */
const percent = (chance) => `${Math.round(100 * chance)}%`;

export class Review {
  #title = h("h2");
  #chart = svg("svg", { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img" });
  #cursor = svg("path", { class: "cursor", d: `M0 0V${HEIGHT}` });
  #bar = h("progress", { max: 1, "aria-label": "The review's progress" });
  #turns = h("ol", { class: "turns" });
  #method = h("p", { class: "faint" });
  /** The words of the turning point on show, for a phone, where the list is out of sight below the table. */
  caption = h("p", { class: "caption", "aria-hidden": "true" });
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
  /** Whose chance is charted. It stays while another seat's move is looked at. */
  #subject = 0;
  /** @type {number | null} The place, among the turning points, to go to once its player's seat is on show. */
  #bound = null;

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

  /** The turning point on show. */
  get current() {
    const at = this.play.board?.at ?? this.#last;
    return this.#found?.turns.find((turn) => momentOf(turn) === at);
  }

  async open() {
    const [seat, asked] = [this.play.board?.seat ?? null, ++this.#asked];
    [this.#seat, this.#found, this.node.hidden] = [seat, null, false];
    if (this.#bound === null) {
      this.#subject = seat ?? 0;
      this.#title.textContent = "Going over the game…";
      this.node.scrollIntoView({ block: "nearest" });
    }
    for (;;) {
      /** @type {Findings | undefined} */
      const found = await attempt(() => post(`/tables/${this.room().id}/review`, { seat }));
      if (asked !== this.#asked) return;
      if (!found) [this.#seat, this.#bound, this.node.hidden] = [undefined, null, true];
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
    const { current } = this;
    for (const [index, node] of [...this.#turns.querySelectorAll("button")].entries()) {
      set(node, { "aria-current": Boolean(current) && turns[index] === current && "step" });
    }
    refill(this.caption, null, current && this.#words(current));
    this.play.point(turns.find((turn) => turn.better?.at === at)?.better ?? null);
  }

  /** @param {Findings} found */
  #show(found) {
    const { progress, chances, turns } = found;
    const [charted, arriving] = [chances.length > 1, progress === 1 && !this.#bar.hidden];
    this.#found = found;
    [this.#bar.value, this.#bar.hidden] = [progress, progress === 1];
    set(this.#chart, { hidden: !charted });
    this.#method.textContent =
      progress < 1 ? "" : charted ? method(found) : "It ended before there was anything to judge.";
    if (charted) this.#draw(found);
    else if (progress === 1) this.#title.textContent = "A short game";
    refill(this.#turns, null, ...turns.map((turn, index) => h("li", {}, this.#turning(turn, index))));
    if (this.#bound !== null) this.#visit(this.#bound, true);
    else if (arriving && this.play.board?.at === null) this.node.scrollIntoView({ block: "nearest" });
    this.refresh();
  }

  /** @param {Findings} found */
  #draw({ chances, turns, playouts }) {
    const seat = this.#subject;
    const y = (/** @type {number} */ chance) => MARGIN + (1 - chance) * (HEIGHT - 2 * MARGIN);
    const points = chances.map((it) => [this.#x(it.at), y(it.chances[seat])]);
    const line = `M${points.join("L")}`;
    const edge = (/** @type {number} */ side) =>
      chances.map((it) => [this.#x(it.at), y(limit(it.chances[seat], playouts, side))]);
    const pins = turns.map((turn, index) => {
      const chance = chances.find((it) => it.at === turn.to)?.chances[seat] ?? 0.5;
      const place = { class: "pin", transform: `translate(${this.#x(turn.to)} ${y(chance)})` };
      return svg("g", place, svg("circle", { r: 7.5 }), svg("text", { y: 3.6 }, String(index + 1)));
    });
    fill(
      this.#chart,
      playouts
        ? svg("path", { class: "area", d: `M${[...edge(1), ...edge(-1).reverse()].join("L")}Z` })
        : svg("path", { class: "area", d: `${line}V${y(0)}H${points[0][0]}Z` }),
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
    const node = button(h("i", {}, String(index + 1)), () => this.#visit(index));
    node.append(this.#words(turn));
    return node;
  }

  /** @param {Turning} turn */
  #words({ from, to, seat, before, after, text, better }) {
    const fall = `${this.room().seats[seat].name} fell from ${percent(before)} to ${percent(after)}`;
    const single = to - from <= 1;
    return h(
      "span",
      {},
      h("b", {}, single ? `${fall}. ` : `${fall} in ${to - from} moves. `),
      single && text && `${text} `,
      ...(better ? advice(better, single && Boolean(text) && better.at === from, better.at < from) : []),
    );
  }

  /**
   * @param {number} index
   * @param {boolean} [seated] Whether its seat has been asked for already.
   */
  #visit(index, seated = false) {
    const turn = this.#found?.turns[index];
    this.#bound = null;
    if (!turn) return;
    if (this.secrets && !seated && !this.play.spectating && turn.seat !== this.#seat) {
      this.#bound = index;
      return this.play.lookFrom(turn.seat);
    }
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

/**
 * @param {NonNullable<Turning["better"]>} better
 * @param {boolean} told Whether the move played has just been described.
 * @param {boolean} earlier Whether it came before the fall began.
 */
function advice({ played, move, reason, sure }, told, earlier) {
  const [other, why] = [h("b", {}, move), reason && ` ${reason}`];
  if (told) return sure ? ["Better was ", other, ".", why] : ["A bot would try ", other, UNPROVED, why];
  if (sure) return [`${earlier ? "Earlier, better" : "Better"} than ${played} was `, other, ".", why];
  return [`${earlier ? "Earlier, in" : "In"} place of ${played}, a bot would try `, other, UNPROVED, why];
}

/** @param {Findings} found */
function method({ playouts, turns }) {
  const none = turns.length ? "" : "No clear turning point was found. ";
  if (!playouts) return `${none}This is a bot's quick opinion: a strong player may know better.`;
  const times = playouts === 1 ? "once" : `${playouts} times`;
  const rough = playouts < FEW_PLAYOUTS ? ", which is too few to say much" : "";
  return `${none}Bots played on ${times} from each point${rough}. The shaded band is the margin of error.`;
}

/**
 * One end of Wilson's 95% interval.
 * @param {number} share
 * @param {number} trials
 * @param {number} side 1 for the upper end, and -1 for the lower.
 */
function limit(share, trials, side) {
  const square = 1.96 ** 2;
  const spread = Math.sqrt(square * (trials * share * (1 - share) + square / 4));
  return (trials * share + square / 2 + side * spread) / (trials + square);
}

/** @param {Turning} turn */
function momentOf(turn) {
  return turn.better?.at ?? turn.from;
}
