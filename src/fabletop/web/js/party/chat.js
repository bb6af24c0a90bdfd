// Table talk.

import { form, h, refill } from "../dom.js";

/** @import {Room, Send} from "../types" */

export class Chat {
  #lines = h("ol", { "aria-label": "Chat", "aria-live": "polite", tabindex: 0 });
  #input = h("input", {
    "aria-label": "Say something",
    placeholder: "Say something",
    maxlength: 300,
    autocomplete: "off",
  });

  /** @param {Send} send */
  constructor(send) {
    const say = async () => {
      const text = this.#input.value.trim();
      this.#input.value = "";
      if (text && !(await send("chat", { text }))) this.#input.value ||= text;
    };
    const line = form(say, { class: "row" }, this.#input, h("button", {}, "Say"));
    this.node = h("section", { class: "chat" }, this.#lines, line);
  }

  /** @param {Room} room */
  show(room) {
    this.node.hidden = !room.shared;
    refill(this.#lines, null, ...room.chat.map(({ name, text }) => h("li", {}, h("b", {}, name), " ", text)));
    this.#lines.scrollTop = this.#lines.scrollHeight;
  }
}
