/** What `<Table>` draws. service/shapes/table_data.py builds it from one seat's view. */
import type { ComponentChildren } from "preact";
import type { CardName } from "../cards/names";

export interface HeldCard {
  card: CardName;
  new: boolean;
  locked: boolean;
}

export interface SeatData {
  seat: number;
  name: string;
  /** How many cards the seat holds. */
  count: number;
  /** The cards themselves: your own, or anyone's once hands are open. */
  hand: HeldCard[] | null;
  claims_left: number;
  down: boolean;
  /** Points from the rounds already finished. */
  /** Null on the projector. */
  total: number | null;
}

export interface MeldData {
  number: number;
  owner: number;
  /** Such as "run of hearts". */
  name: string;
  /** A joker `stands_for` a card in a run ("7H") and for a rank in a set ("7"). */
  cards: { card: CardName; stands_for: string | null }[];
}

/** One meld of the round's contract, waiting to be filled. */
export interface SlotData {
  label: string;
  size: number;
}

/** A button that answers the question of the moment: buy, knock, pass, allow or refuse. */
export interface Answer {
  move: string;
  label: string;
}

/** A place where a card of your hand can go now. */
export interface Fit {
  card: CardName;
  meld: number;
  move: string;
  label: string;
}

export type Place = "stock" | "discard" | `seat:${number}` | `meld:${number}`;

/** Something a seat just did. `id` rises through the round, so each is animated once. */
export interface Motion {
  id: number;
  seat: number;
  /** A word or two for the seat's speech bubble. */
  says: string;
  /** A `null` card travels face down. */
  flights: { card: CardName | null; from: Place; to: Place }[];
}

export interface TableData {
  /** Names this deal and seat; the hand's order and staging are remembered under it. */
  key: string;
  /** Such as "Round 2 of 7". */
  round: string;
  contract: string;
  slots: SlotData[];
  /** The game's own word for taking a discard out of turn. */
  claim_word: string;
  /** The seat drawn at the bottom; `null` for a spectator. */
  you: number | null;
  seats: SeatData[];
  melds: MeldData[];
  stock: number;
  /** The top of the discard pile, at most three cards, the last on top. */
  discards: CardName[];
  /** A card is to be drawn, and the top discard may not be taken instead. */
  discard_dead: boolean;
  turn: number;
  waiting_on: number | null;
  /** What `you` are asked to do: answer a question, get a card, or play from the hand. */
  task: "answer" | "draw" | "play" | null;
  /** The one line that says what to do now. */
  prompt: string;
  answers: Answer[];
  fits: Fit[];
  /** What happened since your last turn, oldest first. */
  news: string[];
  motions: Motion[];
}

/** Why a move was refused. The table shows the text and marks the cards. */
export interface Refusal {
  text: string;
  cards: CardName[];
  clause: string | null;
}

export interface Highlight {
  cards?: CardName[];
  /** Cards in the open hand of a seat that `places` names. */
  held?: CardName[];
  places?: (Place | "contract" | "hand")[];
}

export interface TableProps {
  table: TableData;
  /** Gets every move that is tried, legal or not, in notation. Without it the table is read-only. */
  onMove?: ((move: string) => void) | undefined;
  refusal?: Refusal | null | undefined;
  /** Makes the refusal's rule a button, which calls this with the clause. */
  onRule?: ((clause: string) => void) | undefined;
  highlight?: Highlight | null | undefined;
  /** Pick-cards mode: the hand only selects, and one button hands over the selection. */
  pick?: { label: string; onPick: (cards: CardName[]) => void } | undefined;
  /** Replaces `table.prompt`. */
  prompt?: string | undefined;
  /** Drawn above the prompt. */
  note?: ComponentChildren;
  /** Buttons beside the prompt, shown only when the side panel has dropped below the table. */
  tools?: ComponentChildren;
  /** Read aloud once, ahead of the news, when it changes. */
  remark?: string | null | undefined;
  /** More buttons beside the prompt. */
  actions?: ComponentChildren;
  /** `false` stops the table from showing where a card fits. */
  aids?: boolean | undefined;
  /** The panel beside the table (below it on a phone). */
  side?: ComponentChildren;
  /** Drawn on the felt in place of the seats and piles, as at a round's end. */
  cover?: ComponentChildren;
}
