import type { Page } from "../../wire";
import type { CourseCount, ReviewCount } from "../learn/types";

export interface Offer {
  address: string;
  title: string;
  text: string;
}

export interface UnfinishedGame {
  id: number;
  address: string;
  title: string;
  round: number;
  /** Seconds since 1970. */
  updated: number;
}

export interface GameOffers {
  title: string;
  short_title: string;
  facts: string[];
  steps: Offer[];
}

export interface HomeData extends Page {
  first_step: Offer;
  /** `null` for someone who has not begun. */
  progress: { course: CourseCount; review: ReviewCount } | null;
  /** The label of the link to the people page; `null` in a class. */
  person: string | null;
  unfinished: UnfinishedGame[];
  games: GameOffers[];
  offers: Offer[];
  real_table: Offer[];
  /** Set while house rules are on, or their file is broken. */
  house: (Offer & { broken: boolean }) | null;
}
