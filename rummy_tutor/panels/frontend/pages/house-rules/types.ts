import type { TextFile } from "../../shell/download";
import type { Page } from "../../wire";

/** A rules file's settings. What is typed goes to the service as typed, to be judged there. */
export interface Answers {
  contracts: string[];
  points: Record<string, number | string>;
  joker_points: number | string;
  [key: string]: unknown;
}

export interface Question {
  key: string;
  text: string;
  common: boolean;
  options: { value: unknown; label: string }[];
}

export interface GameForm {
  value: string;
  label: string;
  questions: Question[];
  published: Answers;
  answers: Answers;
}

/** From service/home/house_rules.py. */
export interface HouseData extends Page {
  game: string;
  games: GameForm[];
  in_force: { game: string; title: string; differences: string[] } | null;
  fault: string;
  /** Why the rules cannot be changed here; empty if they can. */
  locked: string;
  for_class: boolean;
  not_yet: string[];
  file?: TextFile;
}
