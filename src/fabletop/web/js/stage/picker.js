// Making a move from its path of choices. It is handed the legal moves, and knows no rule.

export class Picker {
  /** @type {string[][]} Each is a move followed by its path. */
  paths = [];
  /** @type {string[]} */
  chosen = [];

  /**
   * @param {string[]} [chosen]
   * @returns {Set<string>} The choices that carry these on.
   */
  open(chosen = this.chosen) {
    return new Set(this.#under(chosen).map((path) => path[chosen.length + 1]));
  }

  /**
   * What making a choice would lead to. A choice that is not open may begin another path; anything else clears.
   * @param {string | undefined} choice
   * @returns {{chosen: string[], move?: string}}
   */
  after(choice) {
    if (choice === undefined) return { chosen: [] };
    const anew = choice !== this.chosen[0] && this.open([]).has(choice);
    const chosen = this.open().has(choice) ? [...this.chosen, choice] : anew ? [choice] : [];
    const whole = this.#under(chosen).find((path) => path.length === chosen.length + 1);
    // A slip of the finger while a move is half made must not play some other move.
    if (whole && this.chosen.length && chosen.length === 1) return { chosen: [] };
    return { chosen, move: whole?.[0] };
  }

  /** @param {string[]} chosen */
  #under(chosen) {
    return this.paths.filter((path) => chosen.every((choice, step) => path[step + 1] === choice));
  }
}

/**
 * Whether touching this would carry on the move that is pointed out.
 * @param {import("../types").Action} action
 * @param {import("../types").Pointer | null} pointer
 */
export function isPointed({ choice, move }, pointer) {
  if (!pointer) return false;
  const timed = move?.includes("{ms}") && pointer.move.startsWith(move.split("{ms}")[0]);
  return Boolean(timed) || move === pointer.move || (choice !== undefined && pointer.path.includes(choice));
}
