/** What service/shapes/slide_data.py sends. */
import type { CardName } from "../../cards/names";
import type { ExerciseData } from "../../exercise/types";
import type { Node } from "../../prose/RichText";
import type { RoundResult } from "../../wire";

type Question = "key" | "prompt" | "task" | "setting" | "table" | "groups" | "offered" | "choices";

export interface Slide extends Pick<ExerciseData, Question> {
  /** How the class would answer; `null` if there is nothing to ask. */
  form: ExerciseData["form"] | null;
  heading: string;
  light: CardName[];
  result: RoundResult | null;
}

export interface Verdict {
  is_good: boolean;
  grade: string;
  reason: string;
}

export interface TallyRow {
  label: string;
  count: number;
  verdict: Verdict | null;
}

export interface Solution {
  text: string;
  why: Node[];
}

/** What the teacher's page and a student's have in common while something is presented. */
export interface Presented {
  slide: Slide;
  number: number;
  count: number;
  stage: "showing" | "asking" | "tallied" | "revealed";
  tally?: TallyRow[] | null;
  answered?: number;
  solution?: Solution | null;
}
