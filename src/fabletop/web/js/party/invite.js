// Bringing others to a table: its link, code and QR picture, and opening the server to the local network.

import { API, get, post } from "../api.js";
import { button, fill, h } from "../dom.js";
import { attempt, copyable, dialog } from "../notices.js";

/** @import {Room, Send} from "../types" */

/**
 * @param {Room} room
 * @param {boolean} [controls] False on a television, where nothing can be pressed.
 */
export function invitation(room, controls = true) {
  const node = h("section", { class: "invitation" });

  /** @returns {Promise<unknown>} */
  async function show() {
    const [network, now] = await Promise.all([get("/network"), get(`/tables/${room.id}`)]);
    const { link, code } = now.room;
    if (controls && !network.open && network.can_open) return fill(node, ...consent(), copyable(link));
    const qr = h("img", {
      class: "qr",
      alt: "The link as a QR code",
      src: `${API}/tables/${room.id}/qr.svg?${encodeURIComponent(link)}`,
    });
    const words = h(
      "p",
      {},
      `Scan this, or go to ${new URL(link).host}/join and type `,
      h("b", { class: "code" }, code),
    );
    const television = h("a", { href: `/t/${room.id}/tv`, target: "_blank" }, "Open a page for a television");
    return fill(node, qr, words, controls && copyable(link), controls && television);
  }

  function consent() {
    const open = () => attempt(() => post("/network").then(show));
    const what =
      "Anyone on your local network will be able to reach Fabletop, and join the tables that you share. Your other games stay yours.";
    return [
      h("h2", {}, "Let friends' phones reach this computer?"),
      h("p", { class: "faint" }, what),
      button("Open to my local network", open, { class: "primary" }),
      h("p", { class: "faint" }, "Until then, the link works on this computer only."),
    ];
  }

  attempt(show);
  return node;
}

/**
 * @param {() => Room} room
 * @param {Send} send
 */
export async function showInvite(room, send) {
  if (room().shared || (await send("share"))) dialog("Invite friends to watch", invitation(room()));
}

/** @param {Room} room */
export function showTransfer(room) {
  return attempt(async () => {
    const { url } = await post(`/tables/${room.id}/transfer`);
    const warning = "Open this link on the other device. It works once, and whoever opens it takes your seat.";
    dialog("Move your seat", h("p", {}, warning), copyable(new URL(url, room.link ?? location.href).href));
  });
}
