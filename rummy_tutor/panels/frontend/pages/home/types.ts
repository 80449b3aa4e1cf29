import type { Page } from "../../shell/page";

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
  unfinished: UnfinishedGame[];
  games: GameOffers[];
  offers: Offer[];
}
