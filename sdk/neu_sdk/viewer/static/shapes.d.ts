// What the pages read of the API's answers. openapi.yaml describes every field.

export interface Rules {
  lives: number;
  allow_bust: boolean;
  floor_at_zero: boolean;
  redeal: boolean;
}

export interface Move {
  card: string;
  target: number | null;
}

export interface Seat {
  seat: number;
  player_id: string | null;
  name: string | null;
  bot: boolean;
  lives: number;
  cards: number;
  kept_for: string | null;
  away?: boolean;
  timeouts: number;
  rating_before?: number | null;
  rating_after?: number | null;
}

export interface Table {
  id: string;
  status: "waiting" | "playing" | "finished" | "cancelled";
  version: number;
  step: number;
  round: number;
  rules: Rules;
  rated: boolean;
  private: boolean;
  created_at: string;
  finished_at: string | null;
  turn_seconds: number | null;
  deadline: string | null;
  creator_id: string | null;
  seats: Seat[];
  total: number;
  turn: number | null;
  cards_owed: number;
  may_draw: number | null;
  plays: (Move & { seat: number })[];
  you: {
    seat: number;
    hand: string[];
    totals: number[];
    legal: Move[];
    stuck_at?: string | null;
  } | null;
  winner: number | null;
  ranking: number[] | null;
  end_reason: string | null;
  rematch_id: string | null;
  tournament_id: string | null;
  /** Set by the page, on the table that it shows at the moment when a round is lost. */
  loser?: number | null;
}

export interface Entry {
  step: number;
  round: number;
  seat: number;
  action: "play" | "draw" | "resign";
  card: string | null;
  target: number | null;
  draw: boolean | null;
  total: number;
  loser: number | null;
  auto: boolean;
  at?: string;
  /** Set by the page: why the tournament has resigned for this seat. */
  left?: string | null;
}

export interface Mark {
  step: number;
  played: Move;
  options: (Move & { loss: number })[];
  cost: number;
  flagged: boolean;
  reason?: Reason | null;
}

export interface Reason {
  kind: string;
  values: Record<string, number>;
}

/** Each phrase in English and in Japanese: a text, a function that makes one, or a set of them. */
type Phrase = string | ((...parts: any[]) => string) | string[] | { [key: string]: string };
export type Phrases = Record<string, [Phrase, Phrase]>;

/** What `follow` hands on: a table, the steps that led to it, and whether it is the latest. */
export interface Moment {
  table: Table;
  log: Entry[];
  live?: boolean;
}
