import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Prose, speak } from "../../prose/Prose";
import { usePreference } from "../../shell/storage";
import { useTutor } from "../../shell/tutor";
import { Icon } from "../../table/Icon";
import { MoveBox } from "../../table/MoveBox";
import { News } from "../../table/News";
import { ScoreSheet } from "../../table/ScoreSheet";
import { Button } from "../../ui/Button";
import type { Advice, GamePageData } from "./page";
import { useFetched } from "./useFetched";
import type { GameControls } from "./useGame";

interface Props {
  page: GamePageData;
  game: GameControls;
  hint: Advice | undefined;
}

/** The list of legal moves is fetched only while it is open, and only after the table is drawn. */
function useLegalMoves(page: GamePageData) {
  const { act } = useTutor();
  const [open, setOpen] = useState(false);
  const moves = useFetched(page, "moves");
  const wanted = open && page.table.task !== null && !moves;
  useEffect(() => {
    if (wanted) act("moves");
  }, [wanted, page.revision]);
  return { open, setOpen, moves: moves ?? [] };
}

export function CoachPanel({ page, game, hint }: Props) {
  const { act, announce } = useTutor();
  const legal = useLegalMoves(page);
  const { table } = page;
  const hintBox = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (!hint) return;
    announce(speak(hint.text));
    hintBox.current?.scrollIntoView({ block: "nearest" });
  }, [hint]);

  return (
    <aside class="rt-coach" aria-label="Coach">
      <div class="rt-coach-tools">
        <Button aria-disabled={table.task === null} onClick={() => table.task && act("hint")}>
          <Icon name="hint" /> Hint
        </Button>
        <Button
          aria-pressed={legal.open}
          aria-label="Legal moves"
          onClick={() => legal.setOpen(!legal.open)}
        >
          <Icon name="list" /> Moves
        </Button>
        <Button aria-disabled={!page.can_undo} onClick={() => page.can_undo && game.undo()}>
          <Icon name="undo" /> Undo
        </Button>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: so that the keyboard can scroll it */}
      <div class="rt-coach-body" tabIndex={0}>
        {hint && (
          <section ref={hintBox} class="rt-coach-hint" aria-label="Hint">
            <h2>Hint</h2>
            <p>
              <Prose text={hint.text} />
            </p>
            <Button small class="rt-coach-play" onClick={() => game.move(hint.move)}>
              Play this move
            </Button>
          </section>
        )}
        {legal.open && !page.result && (
          <section aria-label="Legal moves">
            <h2>What you can do now</h2>
            {table.task === null && (
              <p class="rt-coach-quiet">Nothing yet: another player is deciding.</p>
            )}
            <ul class="rt-coach-moves">
              {legal.moves.map((advice, at) => (
                <li key={advice.move}>
                  <LegalMove advice={advice} game={game} after={legal.moves[at - 1]?.text} />
                </li>
              ))}
            </ul>
          </section>
        )}
        {page.result && (
          <section>
            <h2>Score sheet</h2>
            <ScoreSheet
              sheet={{ ...page.sheet, rounds: page.sheet.rounds.filter((row) => row.points) }}
            />
          </section>
        )}
        {table.news.length > 0 && (
          <section class="rt-coach-news">
            <h2>What just happened</h2>
            {/* biome-ignore lint/a11y/noNoninteractiveTabindex: so that the keyboard can scroll it */}
            <div tabIndex={0}>
              <News news={table.news} />
            </div>
          </section>
        )}
        {!page.result && !hint && !legal.open && <Guide page={page} />}
      </div>
      <MoveBox onMove={game.move} />
    </aside>
  );
}

function LegalMove({
  advice,
  game,
  after = "",
}: {
  advice: Advice;
  game: GameControls;
  after?: string;
}) {
  return (
    <>
      <p>
        <Prose text={advice.text} after={after} />
      </p>
      <Button
        small
        class="rt-coach-play"
        aria-label={`Play: ${speak(advice.move)}`}
        onClick={() => game.move(advice.move)}
      >
        <span>
          <Prose text={advice.move} plain />
        </span>
      </Button>
    </>
  );
}

/** How the table is worked, for the part of the round that the learner is in. */
function Guide({ page }: { page: GamePageData }) {
  const { seats, you } = page.table;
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
