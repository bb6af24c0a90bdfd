// A table before its game: who sits where, on what terms, and how to join.

import { coverOf } from "../api.js";
import { button, form, h, icon, refill, select, typed } from "../dom.js";
import { lessonLink, primer } from "../learn/primer.js";
import { dialog } from "../notices.js";
import { recall, remember } from "../prefs.js";
import { showRules } from "../rules.js";
import { botChoice, botChoices, clockField, field, optionFields, playerCount, summary } from "../shelf/fields.js";
import { standing } from "../table/seats.js";
import { standings } from "../table/sheets.js";
import { chooseGame } from "./choose-game.js";
import { invitation } from "./invite.js";

/** @import {Game, Room, Seat, Send} from "../types" */

export class Lobby {
  #name = h("input", { "aria-label": "Your name", placeholder: "Your name", maxlength: 24, autocomplete: "nickname" });
  #join = h("button", { class: "primary" });
  #seats = h("div");

  /**
   * @param {Game} game
   * @param {{room: () => Room, send: Send}} line
   * @param {HTMLElement} chat
   * @param {boolean} television
   */
  constructor(game, line, chat, television) {
    this.game = game;
    this.line = line;
    this.television = television;
    this.#name.value = line.room().name || recall("name");
    this.#name.addEventListener("change", () => this.#seated && this.#sit());
    document.title = `${game.title}: the lobby · Fabletop`;
    const heading = h(
      "header",
      {},
      h("a", { class: "button quiet", href: "/", "aria-label": "The shelf" }, icon("back")),
      h("img", { src: coverOf(game.name), alt: "" }),
      h("div", {}, h("p", { class: "world-name" }, game.world), h("h1", {}, game.title)),
      button("Rules", () => showRules(game), { class: "quiet" }),
    );
    const naming = !television && form(() => this.#sit(), { class: "row" }, this.#name, this.#join);
    const teach = !television && lessonLink(game, { target: "_blank" });
    const lines = game.primer && h("div", { class: "coach welcome" }, primer(game), teach);
    const party = h("section", { class: "party" }, naming, this.#seats, lines, chat);
    const order = line.room().host ? "hosting" : "";
    this.node = h(
      "main",
      { class: `lobby ${order} ${television ? "television" : ""}` },
      heading,
      party,
      invitation(line.room(), !television),
    );
  }

  refresh() {
    const { game, line } = this;
    const room = line.room();
    const host = room.host && !this.television;
    this.#join.textContent = this.#seated ? "Set name" : "Take a seat";
    this.#join.classList.toggle("primary", !this.#seated);
    const resize = (/** @type {Event} */ event) => line.send("configure", { players: Number(typed(event)) });
    const empty = room.seats.some((seat) => seat.kind === "open");
    const hosting = h(
      "div",
      { class: "row hosting-buttons" },
      button(empty ? "Start, with bots in the open seats" : "Start", () => line.send("start"), { class: "primary" }),
      button("Rules and clock", () => this.#showTerms()),
      button("Change game", () => chooseGame(room, (name) => line.send("configure", { game: name }))),
    );
    refill(
      this.#seats,
      null,
      h("ul", { class: "places" }, ...room.seats.map((seat, index) => this.#place(seat, index, host))),
      host && game.decisions && field("Hints", this.#hints(room), "Each player may ask a bot what it would do."),
      host && game.players.length > 1 && field("Seats", playerCount(game, room.seats.length, resize)),
      h(
        "p",
        { class: "faint" },
        summary(game, room.options, room.clock),
        room.hints && " · Hints allowed",
        room.watchers > 0 && ` · ${room.watchers} watching`,
      ),
      host ? hosting : h("p", { role: "status" }, "The host will start the game."),
      standings(room),
    );
  }

  /**
   * @param {Seat} seat
   * @param {number} index
   * @param {boolean} host
   */
  #place(seat, index, host) {
    const { send, room } = this.line;
    const onchange = (/** @type {Event} */ event) => send("place", { seat: index, level: typed(event) || null });
    const bot = seat.level ? botChoice(this.game, seat.level) : "";
    const choice = select([["", "Open"], ...botChoices(this.game)], bot, { "aria-label": seat.role, onchange });
    const open = seat.kind === "open";
    const about = [(open || seat.name !== seat.role) && seat.role, !open && standing(this.game, room(), seat)];
    return h(
      "li",
      { class: seat.kind },
      h(
        "span",
        { class: "who" },
        h("b", {}, open ? "An open seat" : seat.name),
        h("small", {}, about.filter(Boolean).join(" · ")),
      ),
      open && !this.television && button("Sit here", () => this.#sit(index), { class: "quiet" }),
      seat.mine && !this.television && button("Stand up", () => send("stand", { seat: index }), { class: "quiet" }),
      host && seat.kind !== "person" && choice,
    );
  }

  /** @param {Room} room */
  #hints({ hints }) {
    return h("input", {
      type: "checkbox",
      checked: hints,
      onchange: () => this.line.send("configure", { hints: !hints }),
    });
  }

  /** @param {number} [seat] */
  #sit(seat) {
    const { send, room } = this.line;
    const name = this.#name.value.trim() || undefined;
    if (name) remember("name", name);
    if (seat === undefined && this.#seated) return name && send("name", { name });
    const held = room().seats.findIndex((it) => it.mine);
    return send("sit", { seat, name, leave: held < 0 ? undefined : held });
  }

  #showTerms() {
    const room = this.line.room();
    const [options, clock] = [optionFields(this.game, room.options), clockField(room.clock)];
    const save = async () =>
      (await this.line.send("configure", { options: options.read(), clock: clock.read() })) && shown.close();
    const shown = dialog(
      "Rules and clock",
      form(save, {}, options.node, clock.node, h("button", { class: "primary wide" }, "Save")),
    );
  }

  get #seated() {
    return this.line.room().seats.some((seat) => seat.mine);
  }
}
