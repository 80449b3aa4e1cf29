/** Cards on a strip of felt, for steps that need no whole table. */
import "./board.css";
import { useState } from "preact/hooks";
import { Card } from "../cards/Card";
import { type CardName, spoken, withMark } from "../cards/names";
import { Button } from "../ui/Button";

type Mark = (card: CardName) => "lit" | "fault" | undefined;

export function marker(lit: CardName[], faulty: CardName[] = []): Mark {
  return (card) => (faulty.includes(card) ? "fault" : lit.includes(card) ? "lit" : undefined);
}

interface GroupsProps {
  groups: CardName[][];
  mark: Mark;
  label?: (number: number) => string;
}

export function Groups({ groups, mark, label }: GroupsProps) {
  return (
    <div class="rt-board-groups">
      {groups.map((cards, at) => (
        <figure key={at}>
          <div
            class="rt-board-cards"
            role="img"
            aria-label={cards.map((card) => withMark(spoken(card), mark(card))).join(", ")}
          >
            {cards.map((card, place) => (
              <span key={place} data-mark={mark(card)}>
                <Card card={card} />
              </span>
            ))}
          </div>
          {label && <figcaption>{label(at + 1)}</figcaption>}
        </figure>
      ))}
    </div>
  );
}

interface PickerProps {
  cards: CardName[];
  mark: Mark;
  finished: boolean;
  label?: string;
  onPick(cards: CardName[]): void;
}

export function Picker({ cards, mark, finished, label = "Check", onPick }: PickerProps) {
  const [picked, setPicked] = useState<number[]>([]);
  function toggle(place: number) {
    if (finished) return;
    setPicked(
      picked.includes(place) ? picked.filter((other) => other !== place) : [...picked, place],
    );
  }
  const markAt = (card: CardName, place: number) =>
    picked.includes(place) || mark(card) === "lit" ? mark(card) : undefined;
  return (
    <>
      <fieldset class="rt-board-cards" aria-label="Cards to pick from">
        {cards.map((card, place) => (
          <button
            key={place}
            type="button"
            aria-label={withMark(spoken(card), markAt(card, place))}
            aria-pressed={picked.includes(place)}
            data-mark={markAt(card, place)}
            onClick={() => toggle(place)}
          >
            <Card card={card} />
          </button>
        ))}
      </fieldset>
      {!finished && (
        <Button
          variant="gold"
          onClick={() => onPick(cards.filter((_, place) => picked.includes(place)))}
        >
          {label}
        </Button>
      )}
    </>
  );
}
