import { useState } from "preact/hooks";
import { HintButton, type Hinting, HintSteps } from "../../coach/Hint";
import { MoveList } from "../../coach/MoveList";
import { MoveBox } from "../../table/MoveBox";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import type { SeatPage } from "../../wire";
import { Guide, Happenings } from "../game/CoachPanel";
import { useAdvice } from "../game/useAdvice";
import type { GameControls } from "../game/useGame";
import { Company } from "./parts";

interface Props {
  page: SeatPage;
  game: GameControls;
  hint: Hinting;
}

export function SidePanel({ page: { standing, ...page }, game, hint }: Props) {
  const [wantsList, setWantsList] = useState(false);
  const advice = useAdvice();
  const [asked, helps] = [page.table.task !== null, page.aids && !page.over];
  const listed = helps && wantsList;
  return (
    <aside class="rt-coach" aria-label="About this table">
      {helps && (
        <div class="rt-coach-tools">
          <HintButton hint={hint} enabled={asked} class="rt-when-wide" />
          <Button aria-pressed={listed} onClick={() => setWantsList(!listed)}>
            <Icon name="list" /> Legal moves
          </Button>
        </div>
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: so that the keyboard can scroll it */}
      <div class="rt-coach-body" tabIndex={0}>
        {standing && (
          <section class="rt-shared-note">
            <h2>{standing.place}</h2>
            <p>{standing.text}</p>
          </section>
        )}
        <HintSteps hint={hint} onPlay={game.move} when="wide" />
        {listed && (
          <MoveList position={game.position} asked={asked} ask={advice.moves} onPlay={game.move} />
        )}
        <Company page={page} />
        <Happenings news={page.table.news} />
        {!page.over && !hint.shown && !listed && <Guide table={page.table} />}
      </div>
      {!page.over && <MoveBox onMove={game.move} />}
    </aside>
  );
}
