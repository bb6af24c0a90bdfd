// The scene's buttons and its line to type on.

import { form, h, refill } from "../dom.js";
import { isPointed } from "../stage/picker.js";
import { emblem } from "../theme.js";

/** @import {Action, Pointer, Scene} from "../types" */
/** @import {Picker} from "../stage/picker.js" */

const LONGEST_MOVE = 4000;

export class Controls {
  #buttons = h("div", { class: "buttons" });
  #ask = h("div", { class: "ask" });
  node = h("div", { class: "controls" }, this.#buttons, this.#ask);

  /** @param {(action: Action) => unknown} touch Resolves to true for a move that lands. */
  constructor(touch) {
    this.touch = touch;
  }

  /**
   * @param {Scene} scene
   * @param {Picker | null} picker Null while nothing may be touched.
   * @param {Pointer | null} [pointer]
   */
  show(scene, picker, pointer = null) {
    const open = picker?.open() ?? new Set();
    const shown = scene.buttons.filter((it) => it.choice === undefined || open.has(it.choice));
    const buttons = shown.map((it) => {
      const press = () => this.touch(it);
      const race = it.move?.includes("{ms}");
      const classes = [it.primary && "primary", isPointed(it, pointer) && "pointed"].filter(Boolean).join(" ");
      const look = { type: "button", class: classes || null, "data-choice": it.choice, disabled: !picker };
      const pressed = it.pressed === undefined ? null : String(it.pressed);
      return h(
        "button",
        { ...look, "aria-pressed": pressed, onclick: press, onpointerdown: race && press },
        emblem(it),
        it.label,
      );
    });
    const begun = Boolean(picker?.chosen.length);
    const cancel =
      begun && h("button", { type: "button", class: "quiet cancel", onclick: () => this.touch({}) }, "Cancel");
    refill(this.#buttons, shown, ...buttons, cancel);
    refill(this.#ask, scene.ask, scene.ask && this.#line(scene.ask));
  }

  clear() {
    refill(this.#buttons, null);
    refill(this.#ask, null);
  }

  /** @param {NonNullable<Scene["ask"]>} ask */
  #line({ label, prefix = "", submit = "Send", drafts, lines = 1, text = "" }) {
    const look = {
      "aria-label": label,
      placeholder: label,
      autocomplete: "off",
      maxlength: LONGEST_MOVE - prefix.length,
    };
    const input = lines > 1 ? h("textarea", { ...look, rows: lines }, text) : h("input", { ...look, value: text });
    const send = async () => {
      const typed = input.value;
      if (!typed.trim()) return;
      if (lines === 1) input.value = "";
      const landed = await this.touch({ [drafts ? "draft" : "move"]: prefix + typed });
      if (landed || drafts || input.value) return;
      input.value = typed;
      input.select();
    };
    return form(send, { class: "row" }, input, speaker(input, send), h("button", {}, submit));
  }
}

/**
 * A button to dictate the line, where the browser can.
 * @param {HTMLInputElement | HTMLTextAreaElement} input
 * @param {() => void} send
 */
function speaker(input, send) {
  const Recognition = Reflect.get(window, "SpeechRecognition") ?? Reflect.get(window, "webkitSpeechRecognition");
  if (!Recognition || !isSecureContext || input instanceof HTMLTextAreaElement) return null;
  function listen() {
    const ear = Object.assign(new Recognition(), { lang: "en" });
    ear.onresult = (/** @type {any} */ heard) => {
      input.value = heard.results[0][0].transcript;
      send();
    };
    ear.start();
  }
  return h("button", { type: "button", class: "quiet", onclick: listen }, "Speak");
}
