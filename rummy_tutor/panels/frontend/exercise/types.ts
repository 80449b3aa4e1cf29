/** What service/learning/exercises.py sends. */
import type { CardName } from "../cards/names";
import type { Node } from "../prose/RichText";
import type { Refusal, TableData } from "../wire";

export interface ExerciseData {
  /** Names the exercise; give it to `<Exercise key>` too. */
  key: string;
  form: "moves" | "cards" | "number" | "fault" | "choice";
  prompt: Node[];
  /** The goal, in one line. */
  task: string;
  /** The game, and the contract if it matters. */
  setting: string;
  table: TableData | null;
  /** Cards to look at, when there is no table. */
  groups: CardName[][];
  /** Cards to pick from. */
  offered: CardName[];
  choices: { answer: string; label: string }[];
  /** Passed at some time. */
  done: boolean;
  /** `false` in an assignment with hints off. */
  aids: boolean;
  /** The hints asked for so far. */
  hints: Node[][];
  hints_left: number;
  solution: { text: string; why: Node[] } | null;
}

export interface Judgement extends Refusal {
  result: "passed" | "wrong" | "going";
  why: Node[];
  /** The moves that stand, and the table after them. */
  moves: string[];
  table: TableData | null;
}

/** What the `answer` action lays over its page. */
export interface Answered {
  judgement?: Judgement;
  refusal?: Refusal;
}
