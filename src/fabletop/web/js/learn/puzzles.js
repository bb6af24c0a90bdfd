// The page of a game's puzzles.

import { describe, get, openTable, prepare } from "../api.js";
import { button, fill, h, icon, pause, refill, set } from "../dom.js";
import { attempt } from "../notices.js";
import { loadArt, tint } from "../theme.js";
import { PracticeTable } from "./practice.js";
import { Line } from "./puzzles-line.js";
import { PuzzleList } from "./puzzles-list.js";

/** @import {Attempt, Entry} from "../types" */
/** @import {Posed} from "./puzzles-line.js" */
/** @import {Book} from "./puzzles-list.js" */

/** Seconds after which a move is put on the board, though it has not been judged yet. */
const PATIENCE = 0.06;
const PRIMARY = { class: "primary" };
const QUIET = { class: "quiet" };

/**
 * @param {string} name
 * @param {string} [number] Without one, the first puzzle that is unsolved.
 */
export async function showPuzzles(name, number) {
  const game = await describe(name);
  /** @type {Book} */
  const book = await get(`/games/${game.name}/puzzles`);
  const count = book.puzzles.length;
  if (number && !(/^\d+$/.test(number) && book.puzzles[Number(number) - 1]))
    throw new Error(`${game.title} has no puzzle ${number}: they run from 1 to ${count}.`);
  const [art] = await Promise.all([loadArt(game), prepare(game)]);
  tint(game);
  const page = new PuzzlePage(game, book);
  fill(document.body, art, page.table.node);
  page.open(Number(number) || page.list.unsolvedAfter(0) || 1, "replaceState");
  addEventListener("popstate", () => page.open(Number(location.pathname.split("/")[3]), "replaceState"));
}

class PuzzlePage {
  #line = new Line("", 0);
  #heading = h("h2");
  #task = h("p", { class: "task", role: "status" });
  #words = h("p", { class: "say", role: "status" });
  #answers = h("div", { class: "row" });
  #previous = button(icon("back"), () => this.open(this.#line.number - 1), { ...QUIET, "aria-label": "Previous" });
  #next = button(icon("forward"), () => this.open(this.#line.number + 1), { ...QUIET, "aria-label": "Next" });
  /** What the card was last drawn for. It is null while the server thinks. */
  #drawn = /** @type {object | null} */ (null);
  /** Whether the keyboard is to go back to the board. */
  #keyed = false;

  /**
   * @param {Entry} game
   * @param {Book} book
   */
  constructor(game, book) {
    this.game = game;
    this.book = book;
    this.list = new PuzzleList(game.name, book, (number) => this.open(number));
    this.table = new PracticeTable(
      game,
      (wish) => this.#ask(wish),
      (posed) => this.#tell(posed),
    );
    const header = h("header", {}, this.#previous, this.#heading, this.#next);
    fill(this.table.card, header, h("div", {}, this.#task, this.#words), this.#answers).after(this.list.node);
    this.table.node.classList.add("puzzles");
  }

  /**
   * @param {number} number
   * @param {"pushState" | "replaceState"} [entry]
   */
  open(number, entry = number === this.#line.number ? "replaceState" : "pushState") {
    const count = this.book.puzzles.length;
    history[entry](null, "", `/puzzles/${this.game.name}/${number}`);
    document.title = `${this.book.title}, ${number} · Fabletop`;
    this.#heading.textContent = `Puzzle ${number} of ${count}`;
    [this.#previous.disabled, this.#next.disabled] = [number === 1, number === count];
    this.#line = new Line(this.game.name, number);
    this.list.show(number);
    scrollTo(0, 0);
    this.#restart();
  }

  #restart() {
    this.#keyed = this.#answers.querySelector(":focus-visible") !== null;
    this.#wait("");
    this.table.start(this.#line.moves);
  }

  /** @param {Partial<Attempt>} wish */
  async #ask({ moves = [], fresh, ...desk }) {
    const line = this.#line;
    if (fresh) await this.#judge(line, moves[moves.length - 1], desk);
    return line.board(desk);
  }

  /**
   * @param {Line} line
   * @param {string} move
   * @param {Partial<Attempt>} desk
   */
  async #judge(line, move, desk) {
    const wanted = () => line.pending && line === this.#line;
    const meanwhile = async () => {
      await pause(PATIENCE);
      if (!wanted()) return;
      this.#words.textContent = "Looking for a defence…";
      // Where something is drawn after a move, the referee has yet to say what.
      const posed = !this.book.chance && (await line.glimpse(desk, move));
      if (!posed || !wanted()) return;
      this.table.play.stage.show(posed.board.scene, true);
      this.table.play.stage.offer(null);
    };
    this.#wait("");
    meanwhile().catch(() => undefined);
    await line.play(move);
    if (line.last?.verdict === "solved") this.list.solve(line.number);
  }

  /** @param {string} words */
  #wait(words) {
    this.#drawn = null;
    this.table.play.point(null);
    this.#words.textContent = words;
    set(this.table.card, { "data-verdict": null });
    // Not `disabled`, which would drop the keyboard's place.
    set(this.#answers, { "aria-busy": "true" });
  }

  /** @param {Posed} posed */
  #tell({ task, theme, moment }) {
    const line = this.#line;
    const { last } = line;
    if (line.pending || moment !== line.moment || moment === this.#drawn) return;
    this.#drawn = moment;
    this.list.show(line.number);
    set(this.table.card, { "data-verdict": last?.verdict });
    set(this.#answers, { "aria-busy": null });
    refill(this.#task, null, task);
    fill(this.#words, last?.say, theme && " ", theme && h("i", {}, `${theme}.`));
    refill(this.#answers, [line.number, line.turns.length], ...this.#offers());
    const board = this.table.play.stage.node.querySelector('[tabindex="0"]');
    if (!line.open) this.#answers.querySelector("button")?.focus({ preventScroll: true });
    else if (this.#keyed && board instanceof SVGElement) board.focus({ preventScroll: true });
    this.#keyed = false;
  }

  #offers() {
    /** @type {(label: string, action: () => unknown, look?: Record<string, unknown>) => HTMLElement} */
    const offer = (label, action, look) => button(label, () => this.#drawn && action(), look);
    const { last, open, number } = this.#line;
    const solution = offer("Show the solution", () => this.#show(), QUIET);
    if (open) {
      const back = last?.verdict === "slower" && offer("Take back", () => this.#takeBack(), QUIET);
      return [offer("Hint", () => this.#hint()), back, solution];
    }
    if (last?.verdict !== "solved" && last?.verdict !== "shown")
      return [offer("Try again", () => this.#takeBack(), PRIMARY), solution];
    const following = this.list.unsolvedAfter(number);
    const again = offer("Play it again", () => this.open(this.#line.number), QUIET);
    if (following === number) return [again];
    return following
      ? [offer("Next puzzle", () => this.open(this.list.unsolvedAfter(this.#line.number)), PRIMARY), again]
      : [offer("Play a real game", () => attempt(() => openTable(this.game)), PRIMARY), again];
  }

  #takeBack() {
    this.#line.turns.pop();
    this.#restart();
  }

  async #hint() {
    const found = await this.#solution();
    if (!found) return;
    const [first] = found.path;
    this.#words.textContent = `Begin with ${first}.`;
    this.table.play.point({ move: "", path: [first] });
  }

  async #show() {
    const found = await this.#solution();
    if (!found) return;
    this.#line.show(found.steps);
    this.#restart();
  }

  /** Nothing, if the position has changed by the time that it comes. */
  async #solution() {
    const drawn = this.#drawn;
    const found = await attempt(() => this.#line.solution());
    return drawn === this.#drawn ? found : undefined;
  }
}
