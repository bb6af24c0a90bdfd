// What may be done besides moving: offers, resigning, playing again, playing on from the past.

import { API, post } from "../api.js";
import { button, form, h } from "../dom.js";
import { attempt, confirm, dialog } from "../notices.js";
import { chooseGame } from "../party/choose-game.js";
import { showTransfer } from "../party/invite.js";
import { recall, remember } from "../prefs.js";
import { printButton } from "../printing.js";
import { botChoice, field, seatFields } from "../shelf/fields.js";

/** @import {Board, Entry, Room, Send} from "../types" */
/**
 * @typedef {object} Table
 * @property {Entry} game
 * @property {Room} room
 * @property {Board} board
 * @property {Send} send
 * @property {(seat: number) => void} lookFrom
 * @property {(() => void) | null} hint Null while none can be had.
 * @property {() => void} review
 */

/**
 * The few that stay within reach while the game goes on.
 * @param {Table} table
 */
export function tools({ room, board, send, hint }) {
  const { seat, can, takeback_seat: mover } = board;
  if (room.status !== "playing" || seat === null) return [];
  const resign = async () => (await confirm("Resign this game?", "Resign")) && send("resign", { seat });
  const quiet = (/** @type {boolean} */ allowed) => ({ class: "quiet", disabled: !allowed });
  return [
    can.hint && button("Hint", () => hint?.(), quiet(hint !== null)),
    button("Take back", () => send("offer", { seat: mover, kind: "takeback" }), quiet(mover !== null)),
    button("Resign", resign, quiet(can.resign)),
  ];
}

/**
 * What calls for an answer now: an offer, a seat to take back, the end of the game.
 * @param {Table} table
 */
export function calls(table) {
  const { room, board, send } = table;
  const primary = { class: "primary" };
  const playOn = board.can.branch && button("Play on from here", () => showBranch(table), primary);
  const review = board.can.review && board.at === null && button("Review", table.review);
  if (board.at !== null || room.status === "study") return [!(board.at === null && board.outcome) && playOn, review];
  if (room.next) return [h("a", { class: "button primary", href: `/t/${room.next}` }, "To the next game"), review];
  const seated = room.seats.some((seat) => seat.mine);
  if (room.status === "over") {
    return [
      (seated || room.host) && button("Play again", () => send("again"), primary),
      review,
      room.shared && room.host && button("Another game", () => chooseGame(room, (game) => send("again", { game }))),
      h("a", { class: "button", href: "/" }, "To the shelf"),
    ];
  }
  const away = room.seats.findIndex((seat) => seat.mine && seat.stand_in);
  if (away >= 0)
    return [
      h("span", {}, "A bot is playing for you."),
      button("Take my seat back", () => send("reclaim", { seat: away }), primary),
    ];
  if (!room.offer) return [];
  const wish = `${room.seats[room.offer.seat].name} ${room.offer.kind === "draw" ? "offers a draw" : "asks to take a move back"}.`;
  const answers = [
    button("Agree", () => send("answer", { accept: true }), primary),
    button("Decline", () => send("answer", { accept: false })),
  ];
  return [h("span", { role: "status" }, wish), ...(room.offer.mine_to_answer ? answers : [])];
}

/** @param {Table} table */
function showBranch({ game, room, board }) {
  const seated = room.status !== "study" && room.seats.some((seat) => seat.mine);
  const mine = (seated ? board.seat : (board.acted[0] ?? board.seat)) ?? 0;
  const sitters = room.seats.map((seat, index) => (index === mine ? "me" : botChoice(game, seat.level ?? "easy")));
  const seats = seatFields(
    game,
    sitters,
    room.seats.map((seat) => seat.role),
  );
  async function start() {
    const { id } = await post(`/tables/${room.id}/branch`, {
      at: board.at ?? board.revision,
      seat: board.seat,
      seats: seats.read(),
    });
    location.assign(`/t/${id}`);
  }
  dialog(
    "Play on from here",
    form(() => attempt(start), {}, seats.node, h("button", { class: "primary wide" }, "Start")),
  );
}

/**
 * Everything else.
 * @param {Table} table
 */
export function showMenu({ game, room, board, send, lookFrom }) {
  /** @type {(label: string, action: () => unknown) => HTMLElement} */
  const item = (label, action) =>
    button(label, () => {
      menu.close();
      action();
    });
  const formats = board.can.export ? [...game.formats, { name: "json", title: "JSON" }] : [];
  const downloads = formats.map(({ name, title }) =>
    h(
      "a",
      { class: "button", href: `${API}/tables/${room.id}/record?format=${name}`, download: true },
      `Download the record (${title})`,
    ),
  );
  const playing = room.status === "playing";
  const others = room.seats.map((seat, index) => {
    if (!playing) return index !== board.seat && item(`Look from ${seat.name}'s seat`, () => lookFrom(index));
    const absent = room.host && seat.kind === "person" && !seat.mine && !seat.present && !seat.stand_in;
    return absent && item(`Let a bot play for ${seat.name}`, () => send("hand_over", { seat: index, level: "medium" }));
  });
  const position = board.position && h("input", { readonly: true, value: board.position });
  const tags = Object.entries(room.tags).map(([name, value]) => h("li", {}, `${name}: ${value}`));
  const menu = dialog(
    "This table",
    h(
      "div",
      { class: "stack" },
      board.can.draw && item("Offer a draw", () => send("offer", { seat: board.seat, kind: "draw" })),
      ...downloads,
      !board.can.export &&
        h("p", { class: "faint" }, "The record holds every secret, so it can be downloaded once the game is over."),
      room.shared &&
        room.seats.some((seat) => seat.mine) &&
        item("Move my seat to another device", () => showTransfer(room)),
      ...others,
      printButton(game),
    ),
    position && field("Position", position),
    preference("hurry", "Hurry", "Skip the pauses over tricks, throws and the like."),
    tags.length > 0 && h("ul", { class: "tags faint" }, ...tags),
  );
}

/**
 * @param {string} key
 * @param {string} label
 * @param {string} help
 */
function preference(key, label, help) {
  const box = h("input", {
    type: "checkbox",
    checked: Boolean(recall(key)),
    onchange: () => remember(key, box.checked ? "yes" : ""),
  });
  return field(label, box, help);
}
