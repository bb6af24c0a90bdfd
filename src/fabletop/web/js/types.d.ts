// The messages of docs/protocol.md, and the scene of src/fabletop/scene/.

export type Point = [x: number, y: number];
export type Pose = [x: number, y: number, angle: number, scale: number, opacity: number];
export type Tone = [body: string, edge: string, trim: string];

/** What a touch does. */
export interface Action {
  choice?: string;
  move?: string;
  draft?: string;
}

export interface Thing extends Action {
  is: "Sprite" | "Shape" | "Label" | "Spot" | "Group" | "Aim";
  x?: number;
  y?: number;
  w?: number;
  h?: number;
  angle?: number;
  scale?: number;
  opacity?: number;
  key?: string;
  slides?: boolean;
  origin?: Point;
  exit?: Point;
  delay?: number;
  motion?: [poses: Pose[], seconds: number, delay: number];
  effect?: string;
  name?: string;
  about?: string;
  mark?: string;
  art?: string;
  tone?: Tone;
  d?: string;
  fill?: string;
  stroke?: string;
  weight?: number;
  dash?: number;
  text?: string;
  size?: number;
  align?: string;
  bold?: boolean;
  italic?: boolean;
  parts?: Thing[];
}

export interface Aim extends Thing {
  start: Point;
  angles: [choice: string, degrees: number][];
  strengths: string[];
  reach: number;
}

export interface Picture {
  art?: string;
  tone?: Tone;
}

export interface Scene {
  width: number;
  height: number;
  things: Thing[];
  prompt: string;
  buttons: (Action & Picture & { label: string; primary?: boolean; pressed?: boolean })[];
  ask: { label: string; prefix?: string; submit?: string; drafts?: boolean; lines?: number; text?: string } | null;
  sheets: { title: string; columns: string[]; rows: string[][] }[];
  badges: (Picture & { score?: string; note?: string })[];
  previews: boolean;
  private: boolean;
  paths: string[][];
}

export interface Option {
  name: string;
  description: string;
  default: unknown;
  kind: "choice" | "boolean" | "integer" | "number" | "data";
  choices: (string | number)[];
  least: number | null;
  most: number | null;
  step: number | null;
}

export interface Entry {
  name: string;
  title: string;
  world: string;
  players: number[];
  kind: string;
  minutes: number;
  tagline: string;
  aliases: string[];
  credit: string;
  secrets: boolean;
  draws: boolean;
  decisions: boolean;
  /** The server's own bots, beside the levels. */
  bots: string[];
  compiled: boolean;
  primer: { goal: string; turn: string; catch: string } | null;
  lesson: boolean;
  puzzles: number;
  theme: { room: string; glow: string; accent: string };
  formats: { name: string; title: string }[];
  origins: { book: number; community: number; ours: number };
}

export interface Game extends Entry {
  options: Option[];
  default_players: number;
}

export type SeatPlan = { kind: "me" | "open" } | { kind: "bot"; level: string };
export type Clock = { seconds: number; increment: number } | { per_move: number } | null;

export interface Listing {
  id: string;
  game: string;
  title: string;
  status?: string;
  your_turn?: boolean;
  names: string[];
  moves: number;
  verdict: string | null;
  updated?: number;
}

export interface Seat {
  name: string;
  role: string;
  kind: "person" | "bot" | "open";
  level: string | null;
  mine: boolean;
  present: boolean;
  stand_in: boolean;
}

export interface Room {
  type: "room";
  version: number;
  id: string;
  game: string;
  options: Record<string, unknown>;
  status: "lobby" | "playing" | "over" | "study";
  shared: boolean;
  host: boolean;
  name: string | null;
  code: string | null;
  link: string | null;
  next: string | null;
  clock: Clock;
  seats: Seat[];
  watchers: number;
  hints: boolean;
  offer: { kind: string; seat: number; mine_to_answer: boolean } | null;
  chat: { name: string; text: string }[];
  standings: { name: string; wins: number; games: number }[];
  notices: string[];
  tags: Record<string, string>;
}

export interface LogEntry {
  revision: number;
  text: string;
}

export interface Board {
  type: "board";
  n?: number | null;
  seat: number | null;
  revision: number;
  at: number | null;
  to_act: number[];
  acted: number[];
  tokens: Record<string, string>;
  scene: Scene;
  interludes: { scene: Scene; text: string; hold: number }[];
  log: { from: number; entries: LogEntry[] };
  outcome: { winners: number[]; payoffs: number[]; verdict: string } | null;
  position: string | null;
  can: Record<"takeback" | "draw" | "resign" | "export" | "branch" | "hint" | "review", boolean>;
  takeback_seat: number | null;
  timer: { left: number; seconds: number } | null;
  clocks: { left: number; running: boolean }[] | null;
}

/** Sends a command; true once it has landed, false if it was refused and the reason shown. */
export type Send = (type: string, fields?: Record<string, unknown>) => Promise<boolean>;

/** A move to mark on the table, by the choices of its path. `later` is the choice after those. */
export interface Pointer {
  move: string;
  path: string[];
  later?: string;
}

export interface Hint extends Pointer {
  reason: string | null;
}

export interface Turning {
  from: number;
  to: number;
  seat: number;
  before: number;
  after: number;
  text: string;
  better: (Hint & { at: number; played: string; sure: boolean }) | null;
}

export interface Findings {
  progress: number;
  playouts: number;
  chances: { at: number; chances: number[] }[];
  turns: Turning[];
}

export interface Attempt {
  moves: string[];
  shape: string;
  chosen: string[];
  draft: string;
  fresh: boolean;
  tried: string[];
}

export interface Practice {
  roles: string[];
  board: Board;
  why: string | null;
}

export interface Teaching extends Practice {
  chapters: { title: string; steps: number }[];
  say: string;
  move: string | null;
  path: string[];
}
