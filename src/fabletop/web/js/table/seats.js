// Who sits at the table: names, scores, clocks, and who is awaited.

import { h, refill } from "../dom.js";
import { emblem } from "../theme.js";

/** @import {Board, Entry, Room, Scene, Seat} from "../types" */

export class Seats {
  node = h("ul", { class: "seats", "aria-label": "Seats" });
  #countdown = h("span");
  fuse = h("div", { class: "fuse", role: "timer", hidden: true }, this.#countdown);
  /** @type {{board: Board, since: number} | null} */
  #timing = null;

  constructor() {
    setInterval(() => this.#tick(), 100);
  }

  /**
   * Clocks run from when a board arrives, not from when it is shown.
   * @param {Board} board
   */
  time(board) {
    this.#timing = { board, since: performance.now() };
    this.#tick();
  }

  /**
   * @param {Entry} game
   * @param {Room} room
   * @param {Board | null} board
   * @param {Scene["badges"]} badges
   */
  show(game, room, board, badges) {
    const rows = room.seats.map((seat, index) => {
      const badge = badges[index];
      const states = [
        board?.to_act.includes(index) && room.status === "playing" && "acting",
        board?.outcome?.winners.includes(index) && "winner",
      ];
      const about = [seat.role, standing(game, room, seat), badge?.note];
      return h(
        "li",
        { class: states.filter(Boolean).join(" ") },
        emblem(badge),
        h(
          "span",
          { class: "who" },
          h("b", {}, seat.name),
          h("small", {}, [...new Set(about)].filter((it) => it && it !== seat.name).join(" · ")),
        ),
        badge?.score && h("span", { class: "score" }, badge.score),
        board?.clocks && h("span", { class: "clock" }),
      );
    });
    refill(this.node, null, ...rows);
    this.#tick();
  }

  #tick() {
    if (!this.#timing) return;
    const { board, since } = this.#timing;
    const passed = (performance.now() - since) / 1000;
    for (const [seat, node] of this.node.querySelectorAll(".clock").entries()) {
      const clock = board.clocks?.[seat];
      const left = clock ? clock.left - (clock.running ? passed : 0) : 0;
      node.textContent = duration(left);
      node.classList.toggle("short", left < 20);
    }
    this.fuse.hidden = !board.timer;
    if (!board.timer) return;
    const left = Math.min(board.timer.seconds, board.timer.left - passed);
    this.fuse.style.setProperty("--left", String(Math.max(0, left / board.timer.seconds)));
    this.#countdown.textContent = board.timer.seconds >= 10 ? duration(left) : "";
  }
}

/**
 * @param {Entry} game
 * @param {Room} room
 * @param {Seat} seat
 */
export function standing(game, room, seat) {
  if (room.status === "study") return "";
  if (seat.stand_in) return "a bot stands in";
  if (seat.kind === "bot") return game.decisions ? `${seat.level} bot` : "bot";
  if (seat.mine) return "you";
  return seat.present ? "" : "away";
}

/** @param {number} seconds */
function duration(seconds) {
  const whole = Math.max(0, Math.ceil(seconds));
  if (whole >= 3600) return `${Math.floor(whole / 3600)} h ${Math.floor((whole % 3600) / 60)} min`;
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}
