import { useEffect, useRef } from "preact/hooks";
import { speak } from "../prose/Prose";
import { useSurroundings } from "../ui/surroundings";
import { ActionBar, actionsOf } from "./ActionBar";
import { Contract } from "./Contract";
import { marksOf } from "./marks";
import { HandTools, OwnHand } from "./OwnHand";
import { Piles } from "./Piles";
import { Nameplate, Seat } from "./Seat";
import type { TableProps } from "./types";
import { useFlights } from "./useFlights";
import { useKeptFocus } from "./useKeptFocus";
import { usePlay } from "./usePlay";
import "./table.css";
import "./seats.css";
import "./middle.css";
import "./hand.css";
import type { TableData } from "../wire";

const MANY_MELDS = 12;

/** Everyone but you, from your left round to your right. */
function others({ seats, you }: TableData) {
  return you === null ? seats : [...seats.slice(you + 1), ...seats.slice(0, you)];
}

/** The card table. It draws `table`, knows no rules, and hands every attempted move to `onMove`. */
export function Table(props: TableProps) {
  const { table, cover, side, refusal } = props;
  const root = useRef<HTMLDivElement>(null);
  const felt = useRef<HTMLElement>(null);
  const play = usePlay(props);
  const parts = { table, play, marks: marksOf(props) };
  const actions = actionsOf(props, play);
  const crowded = table.melds.length > 0 && others(table).length * table.slots.length >= MANY_MELDS;
  useFlights(felt, table);
  useKeptFocus(root);

  function onKeyDown(event: KeyboardEvent) {
    if (event.defaultPrevented || event.repeat || event.ctrlKey || event.metaKey || event.altKey)
      return;
    const action = actions.find(({ shortcut }) => shortcut === event.key.toLowerCase());
    if (!action) return;
    event.preventDefault();
    action.run();
  }

  const { announce } = useSurroundings();
  const announcement =
    play.tip || refusal?.text || `${table.news.at(-1) ?? ""} ${props.prompt ?? table.prompt}`;
  const lastRemark = useRef(props.remark);
  useEffect(() => {
    const remark = props.remark !== lastRemark.current && props.remark;
    lastRemark.current = props.remark;
    announce(speak(remark ? `${remark} ${announcement}` : announcement));
  }, [announcement, props.remark]);

  return (
    <div ref={root} class="rt-table" data-crowded={crowded || undefined}>
      <div class="rt-table-layout" data-side={side ? true : undefined}>
        <section
          ref={felt}
          class="rt-felt"
          aria-label="Card table"
          data-task={table.task ?? undefined}
          onKeyDown={onKeyDown}
        >
          {cover ? (
            <div class="rt-cover">{cover}</div>
          ) : (
            <>
              <div class="rt-seats">
                {others(table).map((seat) => (
                  <Seat key={seat.seat} seat={seat} {...parts} />
                ))}
              </div>
              <div class="rt-middle">
                <Piles {...parts} />
                <Contract {...parts} />
              </div>
            </>
          )}
          <div class="rt-dock">
            <ActionBar play={play} actions={actions} props={props} />
            {play.me && !cover && (
              <div class="rt-home">
                <Nameplate seat={play.me} table={table} />
                <OwnHand play={play} marks={parts.marks} />
                <HandTools play={play} />
              </div>
            )}
          </div>
        </section>
        {side && <div class="rt-side">{side}</div>}
      </div>
    </div>
  );
}
