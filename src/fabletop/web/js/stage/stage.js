// The scene on the page: it draws what it is given, and reports what is touched.

import { arrange, h, set, svg } from "../dom.js";
import { cues } from "../sound/cues.js";
import { sound } from "../sound.js";
import { aimer } from "./aim.js";
import { KEYS_HELP, stopAfter } from "./keys.js";
import { match } from "./matching.js";
import { enter, leave, move, place } from "./motion.js";
import { likeness, paint } from "./paint.js";
import { isPointed } from "./picker.js";

/** @import {Action, Aim, Pointer, Scene, Thing} from "../types" */
/** @import {Picker} from "./picker.js" */
/** @typedef {{thing: Thing, look: string, node: SVGGElement}} Drawn */

/** A finger's target smaller than this many pixels is touched twice: once to see, once to play. */
const FINGERTIP = 30;

export class Stage {
  picture = svg("svg", { role: "group", "aria-label": KEYS_HELP });
  tip = h("p", { class: "tip", hidden: true });
  node = h("div", { class: "stage" }, this.picture, this.tip);
  /** @type {Drawn[]} */
  #drawn = [];
  /** @type {Picker | null} Null while nothing may be touched. */
  #picker = null;

  /**
   * @param {(action: Action) => void} touch An empty action clears the choices.
   * @param {(choices: string[]) => void} shoot
   */
  constructor(touch, shoot) {
    this.touch = touch;
    this.shoot = shoot;
    let [finger, raced] = [false, false];
    this.picture.addEventListener("pointerdown", (event) => {
      finger = event.pointerType === "touch";
      // A race is judged on the press, not on the release.
      const { thing } = this.#under(event) ?? {};
      raced = Boolean(thing?.move?.includes("{ms}") && this.#picker);
      if (thing && raced) this.touch(thing);
    });
    this.picture.addEventListener("click", (event) => {
      const drawn = this.#under(event);
      if (drawn?.thing.is === "Aim") this.#explain(this.#beneath(event));
      else if (!raced) this.#press(drawn, finger);
      raced = false;
    });
    this.picture.addEventListener("keydown", (event) => this.#key(event));
    this.picture.addEventListener(
      "pointermove",
      (event) => event.pointerType === "touch" || this.#explain(this.#under(event)),
    );
    this.picture.addEventListener("pointerleave", (event) => event.pointerType === "touch" || this.#explain());
    // On the picture itself, Chromium would take this listener as a reason to make it a tab stop.
    this.node.addEventListener("focusin", (event) => finger || this.#explain(this.#under(event)));
  }

  /**
   * @param {Scene} scene
   * @param {boolean} [aloud] Whether the change is a move being made, and so is heard.
   */
  show(scene, aloud = false) {
    this.#release();
    const focused = this.#drawn.find((it) => it.node === document.activeElement);
    set(this.picture, { viewBox: `0 0 ${scene.width} ${scene.height}` });
    this.node.style.setProperty("--aspect", String(scene.width / scene.height));
    const seen = scene.things.map((thing) => ({ thing, look: likeness(thing) }));
    const matched = match(this.#drawn, seen);
    if (aloud) sound(cues(seen.map(({ thing }, index) => ({ thing, was: matched[index]?.thing }))));
    for (const { node, thing } of this.#drawn.filter((old) => !matched.includes(old))) {
      leave(
        set(node, { class: "leaving", role: null, tabindex: null, "aria-label": null, "aria-hidden": "true" }),
        thing,
      );
    }
    this.#drawn = seen.map((it, index) => this.#update(matched[index], it.thing, it.look));
    arrange(
      this.picture,
      this.#drawn.map((it) => it.node),
    );
    if (focused && focused.node !== document.activeElement) {
      const heir = this.#drawn.find((it) => it.node === focused.node) ?? this.#stops()[0];
      set(heir?.node ?? this.picture, { tabindex: 0 }).focus({ preventScroll: true });
    }
    this.tip.hidden = true;
  }

  clear() {
    this.#drawn = [];
    this.picture.replaceChildren();
    this.tip.hidden = true;
  }

  /**
   * Mark what can be touched now.
   * @param {Picker | null} picker
   * @param {Pointer | null} [pointer]
   */
  offer(picker, pointer = null) {
    this.#picker = picker;
    if (picker) this.#release();
    const [open, first] = [picker?.open() ?? new Set(), picker?.open([]) ?? new Set()];
    this.picture.classList.toggle("begun", Boolean(picker?.chosen.length));
    const stops = this.#stops();
    for (const { node, thing } of stops) {
      const aim = thing.is === "Aim" && /** @type {Aim} */ (thing).angles.some(([choice]) => open.has(choice));
      const direct = Boolean(picker) && (thing.move !== undefined || thing.draft !== undefined);
      const live = aim || direct || open.has(thing.choice);
      const chosen = thing.choice !== undefined && Boolean(picker?.chosen.includes(thing.choice));
      const pointed = isPointed(thing, pointer);
      if (aim && pointer) node.dispatchEvent(new CustomEvent("point", { detail: [pointer.path[0], pointer.later] }));
      const states = [
        `marks-${thing.mark ?? "dot"}`,
        live && "live",
        first.has(thing.choice) && "starts",
        chosen && "chosen",
        pointed && "pointed",
      ];
      set(node, {
        class: ["thing", ...states].filter(Boolean).join(" "),
        role: aim ? "slider" : live || first.has(thing.choice) ? "button" : "img",
        "aria-label": thing.name + (chosen ? ", chosen" : "") + (pointed ? ", suggested" : ""),
        "data-choice": thing.choice,
        tabindex: -1,
      });
    }
    const home = stops.find((it) => it.node === document.activeElement) ?? stops.find(isLive) ?? stops[0];
    home?.node.setAttribute("tabindex", "0");
    this.picture.classList.toggle(
      "aiming",
      stops.some((it) => it.thing.is === "Aim" && isLive(it)),
    );
  }

  /**
   * @param {Drawn | undefined} old
   * @param {Thing} thing
   * @param {string} look
   * @returns {Drawn}
   */
  #update(old, thing, look) {
    const node = place(old?.node ?? svg("g"), thing);
    const drawn = { thing, look, node: /** @type {SVGGElement} */ (node) };
    if (old?.look !== look || Boolean(old.thing.name) !== Boolean(thing.name)) {
      const aim = thing.is === "Aim" && aimer(drawn.node, /** @type {Aim} */ (thing), this.shoot);
      node.replaceChildren(paint(thing), ...(aim ? [aim] : thing.name ? handles(thing) : []));
      set(node, { class: null, role: null, tabindex: null, "aria-label": null, "aria-hidden": !thing.name && "true" });
    }
    if (old) move(node, old.thing, thing);
    else if (this.#drawn.length || thing.origin || thing.motion) enter(node, thing);
    return drawn;
  }

  #stops() {
    return this.#drawn.filter((it) => it.thing.name);
  }

  /** @param {Event} event */
  #under(event) {
    return this.#stops().find((it) => it.node.contains(/** @type {Node} */ (event.target)));
  }

  /**
   * An aim's pad covers the table, but what lies under it can still be asked about.
   * @param {MouseEvent} event
   */
  #beneath({ clientX, clientY }) {
    const nodes = document.elementsFromPoint(clientX, clientY);
    const things = nodes.map((node) => this.#stops().find((it) => it.node.contains(node)));
    return things.find((it) => it?.thing.about && it.thing.is !== "Aim");
  }

  /**
   * @param {Drawn | undefined} drawn
   * @param {boolean} [finger]
   */
  #press(drawn, finger = false) {
    if (drawn?.thing.is === "Aim") return;
    const armed = drawn?.node.classList.contains("armed");
    for (const node of this.picture.querySelectorAll(".armed")) node.classList.remove("armed");
    if (drawn && finger && !armed && isLive(drawn) && this.#picker?.after(drawn.thing.choice).move) {
      const { width, height } = drawn.node.getBoundingClientRect();
      if (Math.max(width, height) < FINGERTIP) {
        drawn.node.classList.add("armed");
        return this.#say(`${drawn.thing.name}: touch it again to play.`, drawn);
      }
    }
    this.#explain(drawn && !isLive(drawn) ? drawn : undefined);
    // It lights at once, however long the server takes to answer.
    if (drawn && isLive(drawn)) set(drawn.node, { "data-pressed": true });
    this.touch(drawn?.thing ?? {});
  }

  #release() {
    for (const node of this.picture.querySelectorAll("[data-pressed]")) set(node, { "data-pressed": null });
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const from = this.#under(event);
    if (!from || event.ctrlKey || event.metaKey || event.altKey) return;
    const to = stopAfter(event.key, from, this.#stops());
    if (to) {
      set(from.node, { tabindex: -1 });
      set(to.node, { tabindex: 0 }).focus();
    } else if (event.key === "Enter" || event.key === " ") this.#press(from);
    else return;
    event.preventDefault();
  }

  /** @param {Drawn} [drawn] */
  #explain(drawn) {
    this.#say(drawn?.thing.about, drawn);
  }

  /**
   * @param {string | undefined} text
   * @param {Drawn} [about] The tip keeps to the half of the table that this is not in.
   */
  #say(text, about) {
    this.tip.hidden = !text;
    this.tip.textContent = text ?? "";
    this.tip.classList.toggle("high", (about?.thing.y ?? 0) > this.picture.viewBox.baseVal.height / 2);
  }
}

/** @param {Drawn} drawn */
function isLive({ node }) {
  return node.classList.contains("live");
}

/**
 * What catches a touch, and the marks that invite one.
 * @param {Thing} thing
 */
function handles({ w = 0, h = 0 }) {
  const least = Math.min(w, h);
  return [
    svg("rect", { class: "handle", x: -w / 2, y: -h / 2, width: w, height: h, rx: least / 9 }),
    svg("circle", { class: "dot", r: least / 7 }),
  ];
}
