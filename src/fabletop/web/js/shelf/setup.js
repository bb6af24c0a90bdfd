// Starting a game on other terms than the first click's.

import { describe, openTable, warm } from "../api.js";
import { button, form, h } from "../dom.js";
import { addressOf } from "../lab/address.js";
import { attempt, dialog } from "../notices.js";
import { recall } from "../prefs.js";
import { clockField, optionFields, seatFields } from "./fields.js";

/** @import {Entry} from "../types" */

/** @param {Entry} entry */
export async function showSetup(entry) {
  warm(entry);
  const game = await describe(entry.name);
  const seats = seatFields(game, ["me", ...Array(game.default_players - 1).fill("easy")]);
  const [options, clock] = [optionFields(game), clockField()];
  const start = () =>
    attempt(() => openTable(game, { seats: seats.read(), options: options.read(), clock: clock.read() }));
  const tucked = h("details", {}, h("summary", {}, "Rules and clock"), options.node, clock.node);
  const test = () => location.assign(addressOf(game, { options: { ...options.read(), players: seats.read().length } }));
  dialog(
    game.title,
    form(start, {}, seats.node, tucked, h("button", { class: "primary wide" }, "Start")),
    button("Is it fair? Test these rules in the Lab", test, { class: "quiet" }),
  );
}

/**
 * Open a lobby with every other seat left for a friend.
 * @param {Entry} entry
 */
export async function inviteTo(entry) {
  const game = await describe(entry.name);
  const friends = Array(Math.max(1, game.default_players - 1)).fill({ kind: "open" });
  await openTable(game, { seats: [{ kind: "me" }, ...friends], name: recall("name") || undefined });
}
