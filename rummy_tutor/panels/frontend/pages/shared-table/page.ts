import type { Page, Refusal, RoundResult, Sheet, TableData, Term } from "../../wire";

export type Status = "here" | "away" | "idle" | "computer";

/** From service/shapes/shared_data.py. Times are the service's, in seconds. */
export interface SharedData extends Page {
  revision: number;
  game: string;
  table: TableData;
  glossary: Term[];
  sheet: Sheet;
  result: RoundResult | null;
  /** The round is over here, but not yet at every table that has the same cards. */
  hands_withheld: boolean;
  over: boolean;
  players: { name: string; status: Status }[];
  now: number;
  /** When this page should ask for the table's next automatic move. */
  step_at: number | null;
  countdown: { ends: number; label: string } | null;
  review: string | null;
  review_bar: string | null;
}

/** From service/student/shared_table.py. */
export interface SeatPage extends SharedData {
  aids: boolean;
  idle: boolean;
  /** The discard that you are asked about, or soon will be. */
  offer: { key: string; card: string } | null;
  idle_offer: boolean;
  standing: { place: string; text: string } | null;
  refusal?: Refusal;
}
