import { useState } from "preact/hooks";
import { HintButton, type Hinting, HintSteps } from "../../coach/Hint";
import { MoveList } from "../../coach/MoveList";
import { usePreference } from "../../shell/storage";
import { MoveBox } from "../../table/MoveBox";
import { News } from "../../table/News";
import { ScoreSheet } from "../../table/ScoreSheet";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import type { GameData, TableData } from "../../wire";
import { type Coaching, useCoaching } from "./coaching";
import { Remark } from "./Remarks";
import { useAdvice } from "./useAdvice";
import type { GameControls } from "./useGame";

interface Props {
  page: GameData;
  game: GameControls;
  hint: Hinting;
  onTip(id: string): void;
}

export function CoachPanel({ page, game, hint, onTip }: Props) {
  const [listOpen, setListOpen] = useState(false);
  const advice = useAdvice();
  const { table } = page;
  const asked = table.task !== null;
  const listing = listOpen && page.aids && !page.result;
  return (
    <aside class="rt-coach" aria-label="Coach">
      {page.aids ? (
        <div class="rt-coach-tools">
          <TurnTools page={page} game={game} hint={hint} class="rt-when-wide" />
          <Button
            aria-pressed={listOpen}
            aria-label="Legal moves"
            onClick={() => setListOpen(!listOpen)}
          >
            <Icon name="list" /> Moves
          </Button>
          <CoachingMenu coached={page.coached} />
        </div>
      ) : (
        <p class="rt-coach-tools rt-coach-quiet">
          This game is played without hints or undo. The review opens when it ends.
        </p>
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: so that the keyboard can scroll it */}
      <div class="rt-coach-body" tabIndex={0}>
        {!hint.shown && <Remark game={game} onTip={onTip} place="side" />}
        <HintSteps hint={hint} onPlay={game.move} when="wide" />
        {listing && (
          <MoveList position={game.position} asked={asked} ask={advice.moves} onPlay={game.move} />
        )}
        {page.result && (
          <section>
            <h2>Score sheet</h2>
            <ScoreSheet
              sheet={{ ...page.sheet, rounds: page.sheet.rounds.filter((row) => row.points) }}
            />
          </section>
        )}
        <Happenings news={table.news} />
        {!page.result && !hint.shown && !listing && !game.comment && <Guide table={table} />}
      </div>
      <MoveBox onMove={game.move} />
    </aside>
  );
}

export function TurnTools({
  page,
  game,
  hint,
  class: extra,
}: Omit<Props, "onTip"> & { class?: string }) {
  return (
    <>
      <HintButton class={extra} hint={hint} enabled={page.table.task !== null} />
      <Button
        class={extra}
        aria-disabled={!page.can_undo}
        onClick={() => page.can_undo && game.undo()}
      >
        <Icon name="undo" /> Undo
      </Button>
    </>
  );
}

export function Happenings({ news }: { news: string[] }) {
  if (news.length === 0) return null;
  return (
    <section class="rt-coach-news">
      <h2>What just happened</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: so that the keyboard can scroll it */}
      <div tabIndex={0}>
        <News news={news} />
      </div>
    </section>
  );
}

function CoachingMenu({ coached }: { coached: boolean }) {
  const { coaching, choices, choose } = useCoaching(coached);
  return (
    <select
      class="rt-input"
      aria-label="When the coach speaks"
      value={coaching}
      onChange={(event) => choose(event.currentTarget.value as Coaching)}
    >
      {choices.map(({ value, label }) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </select>
  );
}

/** How the table is worked, for the part of the round that the learner is in. */
export function Guide({ table: { seats, you } }: { table: TableData }) {
  const [open, setOpen] = usePreference("table-guide", true);
  const steps = seats[you ?? 0]?.down
    ? [
        "To lay off, select a card, then the meld that it fits.",
        "To throw a card, select it, then press Discard.",
      ]
    : [
        "Select cards, then a dashed space. Fill every space, then press Lay down.",
        "To throw a card, select it, then press Discard.",
        "Try anything: a wrong move is explained, and costs nothing.",
      ];
  return (
    <details
      class="rt-coach-guide"
      open={open}
      onToggle={(event) => setOpen(event.currentTarget.open)}
    >
      <summary>How to use the table</summary>
      <ul>
        {steps.map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ul>
    </details>
  );
}
