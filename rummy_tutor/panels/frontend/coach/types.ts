/** From service/shapes/advice.py. */
import type { CardName } from "../cards/names";
import type { Highlight } from "../table/types";

export type Grade = "best" | "good" | "inaccuracy" | "mistake" | "blunder";

/** A held card, or a gap that wants one card ("7H") or any of a rank ("7"). */
export type PlanSlot = { card: CardName } | { wanted: string };

export interface PlanData {
  text: string;
  melds: PlanSlot[][];
  spare: CardName[];
  helping: CardName[];
  lit: Highlight;
}

export interface HintData {
  nudge: string;
  plan: PlanData;
  move: string;
  advice: string;
  reason: string;
  runner_up: string;
  lit: Highlight;
}

export interface ListedMove {
  move: string;
  label: string;
  text: string;
  /** The numbers behind `text`, a line each. */
  more: string[];
  grade: Grade;
  /** Its place in an order that does not give the grades away. */
  order: number;
}

/** Any of the sentences may be empty. */
export interface CommentData {
  move: string;
  played: string;
  grade: Grade;
  cost: string;
  /** The kind of mistake. */
  title: string;
  reason: string;
  advice: string;
  tip: { id: string; title: string } | null;
}
