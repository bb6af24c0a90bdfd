// The server's HTTP routes.

import { h, pause } from "./dom.js";
import { dialog } from "./notices.js";

/** @import {Entry, Game} from "./types" */

export const API = "/api/v1";

/**
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<any>} Rejects with the server's own sentence.
 */
export async function call(method, path, body) {
  return (await request(method, path, body)).json().catch(() => ({}));
}

/**
 * Like `call`, for an answer that is still to be read.
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 * @param {AbortSignal} [signal]
 */
export async function request(method, path, body, signal) {
  const json = body && !(body instanceof Blob);
  const response = await fetch(API + path, {
    method,
    body: json ? JSON.stringify(body) : /** @type {Blob | undefined} */ (body),
    headers: json ? { "Content-Type": "application/json" } : {},
    signal,
  }).catch(() => {
    throw new Error("The server cannot be reached. Is Fabletop still running?");
  });
  if (response.ok) return response;
  const answer = await response.json().catch(() => ({}));
  throw new Error(answer.error ?? `The server answered ${response.status}.`);
}

/** @type {(path: string) => Promise<any>} */
export const get = (path) => call("GET", path);

/** @type {(path: string, body?: object) => Promise<any>} */
export const post = (path, body = {}) => call("POST", path, body);

/** @type {(name: string) => Promise<Game>} */
export const describe = (name) => get(`/games/${encodeURIComponent(name)}`);

/** @type {(name: string) => string} */
export const coverOf = (name) => `${API}/games/${name}/cover.svg`;

/**
 * Start compiling a game's rules while the player is still choosing. Waiting for it is `prepare`'s job.
 * @param {Entry} game
 */
export function warm(game) {
  if (game.compiled) post(`/games/${game.name}/prepare`).catch(() => undefined);
}

/**
 * Wait until a game's rules are compiled, showing progress if that takes a moment.
 * @param {Entry} game
 */
export async function prepare(game) {
  if (!game.compiled) return;
  const began = performance.now();
  const bar = h("progress", { max: 1, "aria-label": "Progress" });
  /** @type {HTMLDialogElement | undefined} */
  let shown;
  try {
    for (;;) {
      const { ready, progress } = await post(`/games/${game.name}/prepare`);
      if (ready) return;
      bar.value = Math.max(0.03, progress);
      if (!shown && performance.now() - began > 400) {
        const why = "The first time on a computer, the rules are compiled. After that it takes only a moment.";
        shown = dialog(`Setting out ${game.title}`, bar, h("p", { class: "faint" }, why));
      }
      await pause(0.15);
    }
  } finally {
    shown?.close();
  }
}

/**
 * Open a new table and go to it.
 * @param {Entry} game
 * @param {object} [plan]
 */
export async function openTable(game, plan = {}) {
  await prepare(game);
  const { id } = await post("/tables", { game: game.name, ...plan });
  location.assign(`/t/${id}`);
}
