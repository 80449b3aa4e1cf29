import { useState } from "preact/hooks";
import { JOKER, RANKS, spoken } from "../../cards/names";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { type Cell, useEntry } from "./useEntry";

interface Props {
  cell: Cell;
  name: string;
  points: number | null;
  cards: string;
  total: number;
}

export function PlayerRow(props: Props) {
  const { cell, name, points, cards, total } = props;
  const entry = useEntry(cell, "points", String(points ?? ""));
  const [counting, setCounting] = useState(false);
  function toNextPlayer(event: KeyboardEvent) {
    if (event.key !== "Enter") return;
    const next = (event.currentTarget as HTMLElement).closest("li")?.nextElementSibling;
    if (next) next.querySelector("input")?.focus();
    else entry.commit();
  }
  return (
    <li>
      <p>
        <strong>
          <bdi>{name}</bdi>
        </strong>
        <span class="rt-scores-note">
          {total} in all{cards && ` · left with ${cards.replaceAll(JOKER, "joker")}`}
        </span>
      </p>
      <Button
        aria-label={`Cards left: ${name}`}
        aria-haspopup="dialog"
        onClick={() => {
          entry.abandon();
          setCounting(true);
        }}
      >
        Cards
      </Button>
      <input
        class="rt-input"
        aria-label={`Points: ${name}`}
        aria-invalid={Boolean(entry.fault)}
        placeholder="Points"
        inputMode="numeric"
        enterkeyhint="next"
        autocomplete="off"
        value={entry.text}
        onInput={(event) => entry.type(event.currentTarget.value)}
        onBlur={() => entry.commit()}
        onKeyDown={toNextPlayer}
      />
      <Fault text={entry.fault} />
      {counting && <Counter {...props} onClose={() => setCounting(false)} />}
    </li>
  );
}

function Counter({ cell, name, points, cards, onClose }: Props & { onClose(): void }) {
  const entry = useEntry(cell, "cards", cards);
  const zero = useEntry(cell, "points", "");
  const done = async () => (await entry.commit()) && onClose();
  const leave = () => entry.commit().then(onClose);
  const wentOut = () => {
    entry.abandon();
    zero.commit("0").then(onClose);
  };
  return (
    <Dialog title={`What is ${name} left with?`} onClose={leave}>
      <form
        class="rt-scores-box"
        onSubmit={(event) => {
          event.preventDefault();
          done();
        }}
      >
        <label>
          Tap each card, or type them. Suits do not matter.
          <input
            class="rt-input"
            placeholder="K K 7 joker"
            autocomplete="off"
            autocapitalize="characters"
            spellcheck={false}
            aria-invalid={Boolean(entry.fault)}
            value={entry.text}
            onInput={(event) => entry.type(event.currentTarget.value)}
          />
        </label>
        <Fault text={entry.fault} />
        <div class="rt-scores-pad">
          {[...RANKS, JOKER].map((rank) => (
            <Button
              key={rank}
              aria-label={`Add ${spoken(rank)}`}
              onClick={() => entry.change((text) => `${text.trim()} ${rank}`.trim())}
            >
              {rank === JOKER ? "Joker" : rank}
            </Button>
          ))}
          <Button
            variant="quiet"
            aria-label="Undo the last card"
            onClick={() =>
              entry.text && entry.change((text) => text.trim().split(/\s+/).slice(0, -1).join(" "))
            }
          >
            Undo
          </Button>
        </div>
        <div class="rt-scores-buttons">
          <output>{points === null ? "" : `${points} point${points === 1 ? "" : "s"}`}</output>
          <Button onClick={wentOut}>Went out</Button>
          <Button type="submit" variant="primary">
            Done
          </Button>
        </div>
      </form>
    </Dialog>
  );
}

export function Fault({ text }: { text: string }) {
  return text ? (
    <p role="alert" class="rt-scores-fault">
      {text}
    </p>
  ) : null;
}
