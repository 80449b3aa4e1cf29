import type { CardName } from "../../cards/names";
import type { Page } from "../../wire";

export interface Stop {
  address: string;
  title: string;
  summary: string;
  kind: "lesson" | "walkthrough" | "test" | "game";
  picture: CardName[];
  exercises: number;
  solved: number;
  is_done: boolean;
  is_tested_out: boolean;
}

export interface Track {
  title: string;
  about: string;
  stops: Stop[];
  tests: Stop[];
}

export interface CourseCount {
  done: number;
  total: number;
}

export interface ReviewCount {
  due: number;
  later: number;
  /** Seconds until the first of the later ones is due. */
  wait: number | null;
}

export interface Skill {
  name: string;
  level: string;
  strength: number;
  address: string;
}

export interface LearnData extends Page {
  next: Stop | null;
  course: CourseCount;
  tracks: Track[];
  review: ReviewCount;
  skills: Skill[];
}
