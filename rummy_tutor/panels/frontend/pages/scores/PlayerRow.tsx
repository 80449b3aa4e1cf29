import { useRef, useState } from "preact/hooks";
import { JOKER } from "../../cards/names";
import { Button } from "../../ui/Button";
import { Counter } from "./Counter";
import { Fault } from "./Fault";
import type { Entries } from "./useEntries";

/** A phone's number pad has neither. */
const SIGNS = [
  ["+", "+", "Plus"],
  ["-", "−", "Minus"],
] as const;

interface Props {
  base: string;
  entries: Entries;
  seat: number;
  name: string;
  points: number | null;
  cards: string;
  total: number;
}

export function PlayerRow({ base, entries, seat, name, points, cards, total }: Props) {
  const [counting, setCounting] = useState(false);
  const [typing, setTyping] = useState(false);
  const field = useRef<HTMLInputElement>(null);
  const draft = entries.drafts.get(seat);
  const kept = points === null ? "Not saved." : `Not saved: it is still ${points}.`;

  function onKey(event: KeyboardEvent) {
    if (event.key === "Escape") entries.cancel(seat);
    if (event.key !== "Enter") return;
    entries.confirm(seat);
    field.current?.closest("li")?.nextElementSibling?.querySelector("input")?.focus();
  }
  function onBlur() {
    setTyping(false);
    // Turning to another window confirms nothing: the sum may be half typed.
    if (document.activeElement !== field.current) entries.confirm(seat);
  }
  function typeSign(sign: string) {
    const input = field.current;
    if (!input) return;
    input.setRangeText(sign, input.selectionStart ?? 0, input.selectionEnd ?? 0, "end");
    entries.type(seat, input.value);
  }
  return (
    <li data-typing={typing || undefined}>
      <p>
        <strong>
          <bdi>{name}</bdi>
        </strong>
        <span class="rt-scores-note">
          {total} in all{cards && ` · left with ${cards.replaceAll(JOKER, "joker")}`}
        </span>
      </p>
      {SIGNS.map(([sign, shown, label]) => (
        <Button
          key={sign}
          class="rt-scores-sign"
          aria-label={label}
          tabIndex={-1}
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => typeSign(sign)}
        >
          {shown}
        </Button>
      ))}
      <Button
        aria-label={`Cards left: ${name}`}
        aria-haspopup="dialog"
        onClick={() => setCounting(true)}
      >
        Cards
      </Button>
      <input
        ref={field}
        class="rt-input"
        aria-label={`Points: ${name}`}
        aria-invalid={Boolean(draft?.fault)}
        placeholder="Points"
        inputMode="numeric"
        enterkeyhint="next"
        autocomplete="off"
        value={draft?.text ?? points ?? ""}
        onInput={(event) => entries.type(seat, event.currentTarget.value)}
        onFocus={() => setTyping(true)}
        onBlur={onBlur}
        onKeyDown={onKey}
      />
      <Fault text={draft?.fault && `${draft.fault} ${kept}`} />
      {counting && (
        <Counter
          base={base}
          name={name}
          cards={cards}
          save={(kind, text) => entries.save(seat, kind, text)}
          onClose={() => setCounting(false)}
        />
      )}
    </li>
  );
}
