// A playtest: what is asked of the server, and the results of src/fabletop/lab/results.py.

export interface Wish {
  options: Record<string, unknown>;
  vs: Record<string, unknown[]>;
  games: number;
  bots: string[];
  effort: number;
  seed: number;
  opening: number;
}

export type Interval = [low: number, high: number];

export interface Figure {
  value: number;
  interval: Interval | null;
  clear?: boolean;
}

export interface BotResult {
  name: string;
  games: number;
  score: number;
  interval: Interval;
  lead: Figure | null;
}

export interface Part {
  kind: string;
  name: string;
  uses: number;
  score: number;
  interval: Interval;
  usual: number;
  clear: boolean;
}

export interface Sample {
  seed: number;
  bots: string[];
  moves: number;
  verdict: string;
  record: object;
}

export interface Arm {
  label: string;
  options: Record<string, unknown>;
  games: number;
  draw_rate: number;
  draw_interval: Interval;
  limit_rate: number;
  limit_interval: Interval;
  mean_moves: number;
  moves_interval: Interval | null;
  lengths: [moves: number, games: number][];
  endings: Record<string, number>;
  ending_intervals: Record<string, Interval>;
  fair_share: number;
  seats: { name: string; win_rate: number; interval: Interval; edge: Figure | null }[];
  bots: BotResult[];
  skill: BotResult[];
  parts: Part[];
  counts: Record<string, Figure>;
  samples: Sample[];
}

export interface Variant extends Arm {
  difference: { seats: Figure[]; bots: Figure[]; draw_rate: Figure; limit_rate: Figure; mean_moves: Figure };
}

export interface Results extends Arm {
  complete: boolean;
  variants: Variant[];
  crashed: number;
  crashes: { label: string; seed: number; bots: string[]; error: string; record: object | null }[];
  findings: string[];
}

/** All that the page knows of one run. It is plain data, so that the browser can keep it. */
export interface Run {
  wish: Wish;
  status: "running" | "finished" | "stopped" | "out of time" | "failed";
  command: string;
  done: number;
  total: number;
  /** The server's limit. */
  seconds: number;
  results: Results | null;
  trouble?: string;
}
