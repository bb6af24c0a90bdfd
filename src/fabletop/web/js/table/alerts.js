// Calling to a player: the tab's title, a chime when it is their turn, and a few notes when the game ends.

import { sound } from "../sound.js";

/** @import {Board, Room} from "../types" */

/** Seconds, so that the move is heard first. */
const AFTER_THE_MOVE = 0.45;

/** @type {{due: boolean, over: boolean} | undefined} */
let was;

/**
 * @param {string} title
 * @param {Room} room
 * @param {Board} board
 * @param {boolean} due Whether a seat at this device must act.
 */
export function announce(title, room, board, due) {
  document.title = `${due ? "Your turn · " : ""}${title} · Fabletop`;
  if (board.at !== null) return;
  // A bot answers at once, so only the wait for a person needs a chime.
  const waited = document.hidden || room.seats.some((seat) => seat.kind === "person" && !seat.mine);
  if (was && !was.due && due && waited) sound([{ voice: "turn", at: AFTER_THE_MOVE }]);
  if (was && !was.over && board.outcome) sound([{ voice: ending(room, board.outcome), at: AFTER_THE_MOVE }]);
  was = { due, over: Boolean(board.outcome) };
}

/**
 * @param {Room} room
 * @param {NonNullable<Board["outcome"]>} outcome
 */
function ending({ seats }, { winners, payoffs }) {
  const ours = [...seats.keys()].filter((seat) => seats[seat].mine);
  if (ours.length && ours.every((seat) => payoffs[seat] < 0)) return "loss";
  return winners.length ? "win" : "turn";
}
