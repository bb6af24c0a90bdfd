// The line to one table. It reconnects by itself, and resends what was never acknowledged.

import { API } from "../api.js";

/** @import {Board, Room} from "../types" */
/**
 * @typedef {object} Listener
 * @property {() => void} opened Called before anything is resent.
 * @property {(online: boolean) => void} status
 * @property {(reason: string) => void} refused For a refusal that answers no command.
 * @property {(room: Room) => void} room
 * @property {(board: Board) => void} board
 * @property {(beat: {revision: number, room: number}) => void} beat
 */

/** Seconds. The server beats every ten, so a longer silence is a dead line. */
const SILENCE = 25;
const AFTER_WAKING = 3;
const LONGEST_RETRY = 4;

export class Link {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<string, {text: string, settle: (refusal: string | null) => void}>} */
  #unacknowledged = new Map();
  #retry = 0.25;
  #timer = 0;
  #logged = 0;

  /**
   * @param {string} table
   * @param {Listener} listener
   */
  constructor(table, listener) {
    this.url = `${location.origin.replace("http", "ws")}${API}/tables/${table}/socket`;
    this.listener = listener;
    document.addEventListener("visibilitychange", () => document.hidden || this.#wake());
    addEventListener("online", () => this.#wake());
    this.#connect();
  }

  /**
   * Send what is worthless once stale. It is dropped if the line is down.
   * @param {object} message
   */
  say(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  /**
   * Send a command until it is answered. Its id makes it land once.
   * @param {object} command
   * @returns {Promise<string | null>} The reason, if it was refused.
   */
  command(command) {
    // Not randomUUID: browsers keep that for secure origins.
    const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
    return new Promise((settle) => {
      this.#unacknowledged.set(id, { text: JSON.stringify({ ...command, id }), settle });
      this.say({ ...command, id });
    });
  }

  #connect() {
    const dead = this.#socket;
    if (dead) {
      Object.assign(dead, { onopen: null, onmessage: null, onclose: null });
      if (dead.readyState === WebSocket.OPEN) dead.close();
      this.listener.status(false);
    }
    const socket = new WebSocket(this.url);
    this.#socket = socket;
    this.#reconnectIn(SILENCE);
    socket.onopen = () => {
      this.listener.opened();
      for (const { text } of this.#unacknowledged.values()) socket.send(text);
    };
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    socket.onclose = (event) => {
      if (event.code === 1009) this.#settleAll("That is too long to send.");
      this.listener.status(false);
      this.#reconnectIn(this.#retry * (0.5 + Math.random()));
      this.#retry = Math.min(LONGEST_RETRY, this.#retry * 1.6);
    };
  }

  /** @param {any} message */
  #receive(message) {
    // It may be the connection that is refused, so this is no sign of a good line.
    if (message.type === "refused" && message.id === null) return this.listener.refused(message.reason);
    this.#retry = 0.25;
    this.#reconnectIn(SILENCE);
    this.listener.status(true);
    if (message.type === "room") this.listener.room(message);
    else if (message.type === "board") this.#board(message);
    else if (message.type === "beat") this.listener.beat(message);
    else {
      this.#unacknowledged.get(message.id)?.settle(message.type === "done" ? null : message.reason);
      this.#unacknowledged.delete(message.id);
    }
  }

  /**
   * A gap in the log means that a message was lost. A new connection is told everything.
   * @param {Board} board
   */
  #board(board) {
    if (board.log.from > this.#logged) return this.#connect();
    this.#logged = board.log.from + board.log.entries.length;
    this.listener.board(board);
  }

  /** @param {string} refusal */
  #settleAll(refusal) {
    for (const { settle } of this.#unacknowledged.values()) settle(refusal);
    this.#unacknowledged.clear();
  }

  /** After sleep a socket may look open and be dead, so ask for the whole view and give it little time. */
  #wake() {
    if (this.#socket?.readyState !== WebSocket.OPEN) return this.#connect();
    this.#reconnectIn(AFTER_WAKING);
    this.listener.opened();
    this.say({ type: "ping" });
  }

  /** @param {number} seconds */
  #reconnectIn(seconds) {
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.#connect(), seconds * 1000);
  }
}
