// What the site's pages read of the API's answers, beside tables. openapi.yaml has every field.

import { Rules, Table } from "./viewer/shapes.js";

export interface Player {
  id: string;
  name: string;
  bot: boolean;
  rating: number;
  uncertainty: number;
  games_played: number;
  games_won: number;
  matches_played: number;
  banned: boolean;
}

export interface RatedMatch {
  game_id: string;
  at: string;
  place: number;
  rating_before: number;
  rating_after: number;
}

export interface Opponent {
  id: string;
  name: string;
  bot: boolean;
  games: number;
  outlasted: number;
  score: number;
}

export interface Invitation {
  id: string;
  type: string;
  at: string;
  creator_name: string;
  name: string | null;
  game: Table | null;
}

export interface Standing {
  rank: number;
  player_id: string;
  name: string;
  bot: boolean;
  games: number;
  games_left: number;
  score: number | null;
  low: number | null;
  high: number | null;
  timeouts: number;
  late_moves: number;
  resigned: number;
  parallel: number;
  away: boolean;
  withdrawn: boolean;
  left: string | null;
  left_at: string | null;
}

export interface TournamentSummary {
  id: string;
  name: string;
  status: Table["status"];
  version: number;
  end_reason: string | null;
  creator_id: string;
  created_at: string;
  starts_at: string | null;
  private: boolean;
  by_invitation: boolean;
  rules: Rules;
  games: number;
  seats: number;
  turn_seconds: number;
  parallel: number;
  late_entry: boolean;
  away_seconds: number;
  waits_until: string | null;
  max_entrants: number;
  entrants: number;
  games_total: number;
  games_finished: number;
  you: string | null;
  your_terms: { parallel: number; in_person: boolean } | null;
}

export interface Tournament extends TournamentSummary {
  creator_name: string;
  invited: { player_id: string; name: string }[];
  standings: Standing[];
  winner_ids: string[];
  cross: Record<string, Record<string, number>>;
}

export interface Event {
  id: string;
  type: string;
  at: string;
  game_id: string | null;
  tournament_id: string | null;
  creator_id: string | null;
  players: string[];
  player_ids: string[];
  ranking: number[] | null;
  reason: string | null;
  seats?: { player_id: string | null; name: string | null }[];
  turn_seconds?: number;
}
