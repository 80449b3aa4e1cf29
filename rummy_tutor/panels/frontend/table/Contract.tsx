import { Card } from "../cards/Card";
import { spoken, withMark } from "../cards/names";
import { Prose } from "../prose/Prose";
import { Icon } from "../ui/Icon";
import type { SlotData, TableData } from "../wire";
import { Melds } from "./Melds";
import type { Marks } from "./marks";
import type { Play } from "./usePlay";

/** Your part of the felt: the contract as spaces to fill, then the melds that you laid. */
export function Contract({ table, play, marks }: { table: TableData; play: Play; marks: Marks }) {
  const staged = play.lineups.flatMap(({ items }) => items);
  return (
    <section class="rt-contract" aria-label="Contract" data-lit={marks.place("contract")}>
      <p class="rt-contract-title">
        <span>
          <strong>{table.round}</strong> <Prose text={table.contract} />
        </span>
        {play.canStage && (
          <button
            type="button"
            class="rt-take-back"
            aria-label="Take all the cards back"
            title="Take all the cards back"
            disabled={staged.length === 0}
            onClick={() => play.unstage(staged)}
          >
            <Icon name="undo" />
          </button>
        )}
      </p>
      {play.me?.down ? (
        <Melds
          melds={table.melds.filter((meld) => meld.owner === table.you)}
          play={play}
          marks={marks}
        />
      ) : (
        <div class="rt-slots">
          {table.slots.map((slot, at) => (
            <Slot key={at} at={at} slot={slot} play={play} marks={marks} />
          ))}
        </div>
      )}
    </section>
  );
}

function Slot({ at, slot, play, marks }: { at: number; slot: SlotData; play: Play; marks: Marks }) {
  const { items, spareJokers } = play.lineups[at] ?? { items: [], spareJokers: 0 };
  const inviting = play.canStage && play.selected.length > 0;
  const places = Math.max(slot.size, items.length);
  return (
    <div
      class="rt-slot"
      data-drop={`slot:${at}`}
      data-inviting={inviting || undefined}
      style={{ "--rt-length": places }}
    >
      {play.canStage && (
        <button
          type="button"
          class="rt-slot-target"
          aria-label={`Space ${at + 1}, ${slot.label}: put the selected cards here`}
          onClick={() => play.stage(at)}
        />
      )}
      <span class="rt-slot-cards">
        {items.map((item) => (
          <button
            key={item.id}
            type="button"
            class="rt-staged"
            aria-label={withMark(
              `Take back ${spoken(item.card)} from space ${at + 1}`,
              marks.card(item.card),
            )}
            data-card={item.card}
            data-mark={marks.card(item.card)}
            onClick={() => play.unstage([item])}
          >
            <Card card={item.card} compact />
          </button>
        ))}
        {Array.from({ length: places - items.length }, (_, gap) => (
          <i key={gap} class="rt-slot-gap" />
        ))}
      </span>
      <span class="rt-slot-label">{slot.label}</span>
      {spareJokers > 0 && (
        <button
          type="button"
          class="rt-slot-shift"
          aria-label={`Move the joker to the other end of space ${at + 1}`}
          title="Move the joker to the other end"
          onClick={() => play.shiftJoker(at)}
        >
          <Icon name="swap" />
        </button>
      )}
    </div>
  );
}
