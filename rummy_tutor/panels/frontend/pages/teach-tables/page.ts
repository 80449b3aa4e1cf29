import type { Page } from "../../wire";
import type { Status } from "../shared-table/page";

interface Option<T> {
  value: T;
  label: string;
  detail: string;
}

export interface Form {
  games: (Option<string> & { rounds: Option<number>[] })[];
  sizes: number[];
  usual_size: number;
  clocks: number[];
  computers: string[];
  usual_computer: string;
}

export interface Summary {
  id: number;
  title: string;
  created: number;
  stage: "open" | "parked" | "over";
}

export interface TableCard {
  number: number;
  address: string;
  progress: string;
  /** Seconds since the last move. */
  waited: number | null;
  players: { name: string; status: Status; awaited: boolean; points: number | null }[];
}

export interface Standing {
  student: number;
  name: string;
  table: number;
  points: number;
  place_at_table: number;
  moves: number;
  moves_missed: number;
  cut_short: boolean;
  margin: number | null;
  place: number | null;
}

export interface Sitting extends Summary {
  terms: string[];
  tables: TableCard[];
  latecomers: string[];
  free_seats: number;
  results_hidden: boolean;
  standings: Standing[];
}

/** From service/teacher/tables.py. */
export interface TeachTablesData extends Page {
  here: number;
  form: Form | null;
  sitting: Sitting | null;
  others: Summary[];
}
