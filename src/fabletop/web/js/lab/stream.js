// A playtest on the server, heard report by report. It lasts only as long as someone listens.

import { request } from "../api.js";

/** @import {Results, Run, Wish} from "./types" */

/**
 * The run, as it stands after each report. It throws only if the run is refused before it begins.
 * @param {string} game
 * @param {Wish} wish
 * @param {AbortSignal} stop
 * @returns {AsyncGenerator<Run>}
 */
export async function* playtest(game, wish, stop) {
  const response = await request("POST", "/playtests", { game, ...wish }, stop);
  /** @type {Run} */
  let run = { wish, status: "running", command: "", done: 0, total: 0, seconds: 0, results: null };
  let trouble = "The line to the server broke.";
  for await (const { type, reason, ...news } of events(response)) {
    if (type === "refused") trouble = reason;
    else run = { ...run, ...news, results: news.results ? merged(run.results, news.results) : run.results };
    if (type === "ended") return yield { ...run, status: run.results?.complete ? "finished" : "out of time" };
    yield run;
  }
  yield stop.aborted ? { ...run, status: "stopped" } : { ...run, status: "failed", trouble };
}

/**
 * A report leaves out the bulky fields that have not changed.
 * @param {Results | null} old
 * @param {Results} news
 * @returns {Results}
 */
function merged(old, news) {
  return { ...old, ...news, variants: news.variants.map((it, index) => ({ ...old?.variants[index], ...it })) };
}

/**
 * Until the stream ends, however it does. `EventSource` cannot post, and would start the run again.
 * @param {Response} response
 */
async function* events(response) {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (;;) {
    const text = (await reader?.read().catch(() => undefined))?.value;
    if (text === undefined) return;
    const whole = (rest + text).split("\n\n");
    rest = whole.pop() ?? "";
    for (const event of whole) yield JSON.parse(event.slice("data: ".length));
  }
}
