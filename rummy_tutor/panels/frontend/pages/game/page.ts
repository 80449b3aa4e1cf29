import type { CommentData, Page, Refusal, RoundResult, Sheet, TableData, Term } from "../../wire";

/** From service/games/game.py. The optional fields come only with the action that asks for them. */
export interface GamePageData extends Page {
  revision: number;
  rules: string;
  table: TableData;
  glossary: Term[];
  sheet: Sheet;
  result: RoundResult | null;
  next_round: number | null;
  /** False in a game without hints, move list, undo or comments. */
  aids: boolean;
  /** A game of the course, in which the coach cannot be switched off. */
  coached: boolean;
  /** The course's address, for such a game. */
  back: string | null;
  can_undo: boolean;
  can_review: boolean;
  /** What a computer player is about to do: its own turn, or say whether it wants a discard. */
  computer: "turn" | "offer" | null;
  /** You are asked about a discard that does nothing for your hand. */
  idle_offer: boolean;
  refusal?: Refusal;
  comment?: CommentData;
  /** The coach has held this move back. */
  warning?: CommentData;
  /** The place of a draw whose grade is still to be asked for. */
  ungraded?: number;
}
