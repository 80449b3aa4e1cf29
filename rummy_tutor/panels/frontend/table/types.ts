/** What `<Table>` draws. service/shapes/table_data.py builds it from one seat's view. */
import type { ComponentChildren } from "preact";
import type { CardName } from "../cards/names";
import type { Highlight, Refusal, TableData } from "../wire";

export type Place = "stock" | "discard" | `seat:${number}` | `meld:${number}`;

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
