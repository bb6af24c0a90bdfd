// The page of a game's guided first game.

import { coverOf, describe, openTable, post, prepare } from "../api.js";
import { button, fill, h, refill } from "../dom.js";
import { attempt } from "../notices.js";
import { loadArt, tint } from "../theme.js";
import { PracticeTable } from "./practice.js";
import { primer } from "./primer.js";

/** @import {Attempt, Teaching} from "../types" */

/** @param {string} name */
export async function showLesson(name) {
  const game = await describe(name);
  if (!game.lesson) throw new Error(`${game.title} has no lesson.`);
  const [art] = await Promise.all([loadArt(game), prepare(game)]);
  tint(game);
  document.title = `Learn ${game.title} · Fabletop`;

  let chapter = 1;
  /** @type {(attempt: Partial<Attempt>) => Promise<Teaching>} */
  const ask = (wish) => post(`/games/${game.name}/lesson/${chapter}`, wish);
  const table = new PracticeTable(game, ask, teach);
  const [heading, marks] = [h("h2"), h("div", { class: "marks", "aria-hidden": "true" })];
  const [words, answers] = [h("p", { class: "say", role: "status" }), h("div", { class: "row" })];

  /** @param {number} number */
  function open(number, moves = /** @type {string[]} */ ([])) {
    chapter = number;
    table.start(moves);
  }

  /** @param {Teaching} teaching */
  function teach({ chapters, say, move, path }) {
    const [here, made] = [chapter, table.moves.length];
    const behind = chapters.slice(0, chapter - 1).reduce((sum, it) => sum + it.steps, made);
    const total = chapters.reduce((sum, it) => sum + it.steps, 0);
    heading.textContent = chapters[chapter - 1].title;
    fill(marks, ...Array.from({ length: total }, (_, at) => h("i", { class: at < behind && "made" })));
    refill(words, null, say);
    table.play.point(move ? { move, path } : null);
    const back = () => (table.moves.length ? open(here, table.moves.slice(0, -1)) : open(Math.max(1, here - 1)));
    const primary = { class: "primary" };
    const onward = move
      ? button("Show me", () => table.play.touch({ move }))
      : chapter < chapters.length
        ? button(`Next: ${chapters[chapter].title}`, () => open(here + 1), primary)
        : button("Play a real game", () => attempt(() => openTable(game)), primary);
    refill(answers, [chapter, made], onward, behind > 0 && button("Back", back, { class: "quiet" }));
    // The table has nothing more to touch, so the keyboard's place is on the way onward.
    if (!move) answers.querySelector("button")?.focus({ preventScroll: true });
  }

  function begin() {
    opening.replaceWith(table.node);
    open(1);
  }

  // The second tap of two would fall on whatever button has taken the first one's place.
  answers.addEventListener("click", (event) => event.detail > 1 && event.stopPropagation(), { capture: true });
  fill(table.card, h("header", {}, heading, marks), words, answers);
  const start = button("Begin", begin, { class: "primary" });
  const opening = h(
    "main",
    { class: "overture" },
    h("img", { src: coverOf(game.name), alt: "", width: 400, height: 260 }),
    h("div", {}, h("p", { class: "world-name" }, game.world), h("h1", {}, game.title)),
    primer(game),
    h("div", { class: "row" }, start, h("a", { class: "button quiet", href: "/" }, "To the shelf")),
  );
  fill(document.body, art, opening);
  start.focus({ preventScroll: true });
}
