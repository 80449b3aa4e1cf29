import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Card } from "../cards/Card";
import { spoken } from "../cards/names";
import type { Item } from "./arrangement";
import { Icon } from "./Icon";
import { type Marks, withMark } from "./marks";
import { useDrag } from "./useDrag";
import type { Play } from "./usePlay";

const MOST_IN_A_PHONE_ROW = 9;

export function Hand({ play, marks }: { play: Play; marks: Marks }) {
  const { loose, selected } = play;
  const root = useRef<HTMLDivElement>(null);
  const [cursor, setCursor] = useState({ id: -1, at: 0 });
  const current =
    loose.find((item) => item.id === cursor.id) ?? loose[Math.min(cursor.at, loose.length - 1)];
  const drag = useDrag();

  const refocus = useRef(false);
  useLayoutEffect(() => {
    if (refocus.current) root.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
    refocus.current = false;
  });

  function goTo(at: number) {
    const item = loose.at(at % loose.length);
    if (item) setCursor({ id: item.id, at: loose.indexOf(item) });
  }

  function onKeyDown(event: KeyboardEvent, item: Item, at: number) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const cards = selected.length > 0 ? selected : [item];
    const key = event.key.toLowerCase();
    const step = key === "arrowleft" ? -1 : key === "arrowright" ? 1 : 0;
    if (step && event.shiftKey) play.nudge([item], step);
    else if (step) goTo(at + step);
    else if (key === "home" || key === "end") goTo(key === "home" ? 0 : -1);
    else if (key === "escape") play.select([]);
    else if (!play.canMove || event.repeat) return;
    else if (/^[1-9]$/.test(key)) play.stage(Number(key) - 1, cards);
    else if (key === "x" || key === "delete") play.discard(cards);
    else if (key === "l" && play.me?.down) play.layOff(cards);
    else return;
    refocus.current = true;
    event.preventDefault();
  }

  function drop(item: Item, zone: string) {
    const [kind, number] = zone.split(":");
    const group = selected.includes(item) ? selected : [item];
    if (kind === "card") play.moveTo(group, Number(number));
    else if (kind === "slot") play.stage(Number(number), group);
    else if (play.canMove && kind === "meld") play.addTo(Number(number), [item]);
    else if (play.canMove && kind === "discard") play.discard([item]);
  }

  const rows = loose.length > 7 ? Math.max(2, Math.ceil(loose.length / MOST_IN_A_PHONE_ROW)) : 1;
  return (
    <div
      ref={root}
      class="rt-hand"
      role="toolbar"
      aria-label="Your hand"
      data-place={`seat:${play.me?.seat}`}
      data-lit={marks.place("hand")}
      style={{ "--rt-columns": Math.max(2, Math.ceil(loose.length / rows)) }}
    >
      {loose.map((item, at) => {
        const mark = play.marks(item);
        const notes = [mark.new && "new", mark.locked && "locked", mark.fits && "can be laid off"];
        const name = [spoken(item.card), ...notes].filter(Boolean).join(", ");
        return (
          <span key={item.id} class="rt-hand-place" data-drop={`card:${item.id}`}>
            <button
              type="button"
              class="rt-held"
              aria-label={withMark(name, marks.card(item.card))}
              aria-pressed={play.canSelect ? selected.includes(item) : undefined}
              tabIndex={item === current ? 0 : -1}
              data-card={item.card}
              data-new={mark.new || undefined}
              data-mark={marks.card(item.card)}
              onFocus={() => setCursor({ id: item.id, at })}
              onClick={() => play.canSelect && !drag.justDragged() && play.toggle(item)}
              onKeyDown={(event) => onKeyDown(event, item, at)}
              onPointerDown={(event) => drag.start(event, (zone) => drop(item, zone))}
            >
              <Card card={item.card} />
              <span class="rt-held-tags">
                {mark.locked && (
                  <span class="rt-tag rt-tag-locked" title="Locked: you cannot discard it yet">
                    <Icon name="lock" />
                  </span>
                )}
                {mark.fits && <span class="rt-tag rt-tag-fits">fits</span>}
                {mark.new && <span class="rt-tag">new</span>}
              </span>
            </button>
          </span>
        );
      })}
    </div>
  );
}

export function HandTools({ play }: { play: Play }) {
  return (
    <div class="rt-hand-tools">
      {(["suit", "rank"] as const).map((sort) => (
        <button
          key={sort}
          type="button"
          aria-label={`Sort by ${sort}`}
          aria-pressed={play.sort === sort}
          onClick={() => play.sortBy(sort)}
        >
          By {sort}
        </button>
      ))}
      {play.canSelect &&
        (["left", "right"] as const).map((way) => (
          <button
            key={way}
            type="button"
            aria-label={`Move the selected cards ${way}`}
            title={`Move the selected cards ${way}`}
            onClick={() => play.nudge(play.selected, way === "left" ? -1 : 1)}
          >
            <Icon name={way} />
          </button>
        ))}
    </div>
  );
}
