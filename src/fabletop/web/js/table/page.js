// The page of one table: it keeps the line open, and shows the lobby or the game.

import { describe, get, post, prepare } from "../api.js";
import { fill, h } from "../dom.js";
import { attempt, showFailure, toast } from "../notices.js";
import { Chat } from "../party/chat.js";
import { Lobby } from "../party/lobby.js";
import { acceptDrops } from "../shelf/upload.js";
import { loadArt, tint } from "../theme.js";
import { Link } from "./link.js";
import { TableView } from "./view.js";

/** @import {Board, Room, Send} from "../types" */

/**
 * @param {string} id
 * @param {boolean} television
 */
export async function showTable(id, television) {
  await claimSeat(id);
  /** @type {Room} */
  let room = (await get(`/tables/${encodeURIComponent(id)}`)).room;
  /** @type {Lobby | TableView | null} */
  let view = null;
  /** What the view was made for, and the newest revision heard of. */
  let [made, revision] = ["", -1];
  /** @type {Board[]} Boards that came before there was a table to show them on. Each has part of the log. */
  const early = [];
  const offline = h("p", { class: "offline", role: "status", hidden: true }, "Reconnecting… Nothing is lost.");

  /** @type {Send} */
  async function send(type, fields = {}) {
    const refusal = await link.command({ type, ...fields });
    if (refusal) toast(refusal);
    return !refusal;
  }

  function look() {
    if (view instanceof TableView) view.play.look();
    else link.say({ type: "look", seat: null });
  }

  /** @param {Room} next */
  function enter(next) {
    // A television has no button by which to catch up with its party.
    if (next.next && television) return location.replace(`/t/${next.next}/tv`);
    if (next.next && !room.next) return location.assign(`/t/${next.next}`);
    const held = (/** @type {Room} */ it) => String(it.seats.map((seat) => seat.mine));
    const reseated = held(next) !== held(room);
    room = next;
    chat.show(room);
    view?.refresh();
    if (reseated && view instanceof TableView) view.play.lookFrom(undefined);
    furnish().catch(showFailure);
  }

  /** Build the view anew if the game has changed or begun. */
  async function furnish() {
    const wanted = `${room.game} ${room.status === "lobby"}`;
    if (wanted === made) return;
    made = wanted;
    const game = await describe(room.game);
    const [art] = await Promise.all([loadArt(game), prepare(game)]);
    if (wanted !== made) return;
    const line = { room: () => room, say: (/** @type {object} */ message) => link.say(message), send };
    const fresh = new (room.status === "lobby" ? Lobby : TableView)(game, line, chat.node, television);
    view = fresh;
    tint(game);
    fill(document.body, art, fresh.node, offline);
    fresh.refresh();
    look();
    if (fresh instanceof TableView) for (const board of early.splice(0)) fresh.history.hear(board);
  }

  const chat = new Chat(send);
  const link = new Link(id, {
    opened: look,
    status: (online) => offline.toggleAttribute("hidden", online),
    refused: toast,
    room: enter,
    board(/** @type {Board} */ board) {
      revision = board.revision;
      if (view instanceof TableView) view.receive(board);
      else early.push(board);
    },
    beat(beat) {
      if (beat.room !== room.version || (room.status !== "lobby" && beat.revision !== revision)) look();
    },
  });
  chat.show(room);
  acceptDrops();
  await furnish();
}

/**
 * A link made to move a seat here carries its secret after the #, which no log sees.
 * @param {string} id
 */
async function claimSeat(id) {
  const secret = new URLSearchParams(location.hash.slice(1)).get("claim");
  if (!secret) return;
  history.replaceState(null, "", location.pathname);
  await attempt(() => post(`/tables/${encodeURIComponent(id)}/claim`, { secret }));
}
