import { CardRow } from "../cards/Card";
import { Prose } from "../prose/Prose";
import type { SeatData, TableData } from "../wire";
import { Melds } from "./Melds";
import type { Marks } from "./marks";
import type { Play } from "./usePlay";

export const counted = (count: number, thing: string) =>
  `${count} ${thing}${count === 1 ? "" : "s"}`;

export function Avatar({ seat, name }: { seat: number; name: string }) {
  return (
    <span class="rt-avatar" data-seat={seat} aria-hidden="true">
      {[...name][0]?.toUpperCase()}
    </span>
  );
}

export function Nameplate({ seat, table }: { seat: SeatData; table: TableData }) {
  const onTurn = table.waiting_on !== null && table.turn === seat.seat;
  return (
    <div class="rt-plate" data-turn={onTurn || undefined}>
      <Avatar seat={seat.seat} name={seat.name} />
      <span class="rt-plate-name">
        <bdi title={seat.name}>{seat.name}</bdi>
        {onTurn && <span class="rt-visually-hidden">, on turn, </span>}
        {seat.total !== null && (
          <small title="Points so far: the lowest total wins">{counted(seat.total, "pt")}</small>
        )}
      </span>
      <span class="rt-plate-facts">
        <span>{counted(seat.count, "card")}</span>
        <span class={seat.down ? undefined : "rt-plate-claims"}>
          {seat.down
            ? "laid down"
            : seat.claims_left !== null && `${counted(seat.claims_left, table.claim_word)} left`}
        </span>
      </span>
    </div>
  );
}

interface SeatProps {
  seat: SeatData;
  table: TableData;
  play: Play;
  marks: Marks;
}

/** Another player: who they are, what they hold, what they last did, and their melds. */
export function Seat({ seat, table, play, marks }: SeatProps) {
  const last = table.motions.filter((motion) => motion.seat === seat.seat).at(-1);
  return (
    <section class="rt-seat" aria-label={seat.name} data-lit={marks.place(`seat:${seat.seat}`)}>
      <Nameplate seat={seat} table={table} />
      <div class="rt-seat-hand">
        <span
          class={seat.hand?.length ? "rt-open-hand" : "rt-fan"}
          data-place={`seat:${seat.seat}`}
        >
          {seat.hand?.length ? (
            <CardRow cards={seat.hand.map((held) => held.card)} raised={marks.held(seat.seat)} />
          ) : (
            Array.from({ length: seat.count }, (_, at) => (
              <i
                key={at}
                style={{ "--rt-tilt": (at - (seat.count - 1) / 2) * Math.min(9, 56 / seat.count) }}
              />
            ))
          )}
        </span>
        {last && (
          <span
            key={last.id}
            class="rt-says"
            data-latest={last === table.motions.at(-1) || undefined}
          >
            <Prose text={last.says} plain />
          </span>
        )}
      </div>
      <Melds
        melds={table.melds.filter((meld) => meld.owner === seat.seat)}
        play={play}
        marks={marks}
      />
    </section>
  );
}
