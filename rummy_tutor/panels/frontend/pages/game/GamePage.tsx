import { useState } from "preact/hooks";
import { spokenComment } from "../../coach/Comment";
import { HintSteps, useHint } from "../../coach/Hint";
import { Glossary } from "../../prose/Prose";
import { HeaderTools } from "../../shell/Header";
import { useAutoPass } from "../../table/preferences";
import { RoundEnd } from "../../table/RoundEnd";
import { Table } from "../../table/Table";
import { Button } from "../../ui/Button";
import { Link } from "../../ui/Link";
import { CoachPanel, TurnTools } from "./CoachPanel";
import { SoloOptions } from "./Options";
import { Remark, Warning } from "./Remarks";
import { useBoxes } from "./useBoxes";
import { type GameControls, useGame } from "./useGame";
import "./game.css";
import type { GameData } from "../../wire";
import { useAdvice } from "./useAdvice";

export function GamePage({ page }: { page: GameData }) {
  const boxes = useBoxes(page, {
    scores: page.can_review && (
      <Link to={`${page.address}/review`}>Review the rounds played so far</Link>
    ),
    options: <SoloOptions page={page} />,
  });
  const game = useGame(page, boxes.isOpen);
  const hint = useHint(game.position, useAdvice().hint);
  const [peekedAt, setPeekedAt] = useState<number | null>(null);
  const peeking = peekedAt === page.revision;
  const current = page.sheet.rounds.find((row) => row.current)?.round;
  const oneRound = page.next_round === null ? "" : `/${current}`;
  return (
    <Glossary terms={page.glossary}>
      <h1 class="rt-visually-hidden">{page.title}</h1>
      <HeaderTools>
        {boxes.buttons}
        <Link to={page.back ?? `new/${page.rules}`} variant="quiet" small class="rt-game-new">
          {page.back ? "The course" : "New game"}
        </Link>
      </HeaderTools>
      <Table
        table={page.table}
        onMove={game.move}
        refusal={game.refusal}
        onRule={boxes.showRule}
        aids={page.aids}
        highlight={hint.highlight}
        remark={game.comment && spokenComment(game.comment)}
        note={
          game.warning ? (
            <Warning game={game} warning={game.warning} onTip={boxes.showRule} />
          ) : hint.shown ? (
            <HintSteps hint={hint} onPlay={game.move} when="narrow" />
          ) : (
            <Remark game={game} onTip={boxes.showRule} place="bar" />
          )
        }
        tools={page.aids && <TurnTools page={page} game={game} hint={hint} />}
        cover={page.result && !peeking && <RoundEnd result={page.result} />}
        actions={
          <>
            {page.result && (
              <Button onClick={() => setPeekedAt(peeking ? null : page.revision)}>
                {peeking ? "See the count" : "See the table"}
              </Button>
            )}
            {page.result && page.can_review && (
              <Link to={`${page.address}/review${oneRound}`} variant="plain">
                {oneRound ? "Review this round" : "Review the game"}
              </Link>
            )}
            <GameActions page={page} game={game} />
          </>
        }
        side={<CoachPanel page={page} game={game} hint={hint} onTip={boxes.showRule} />}
      />
      {boxes.opened}
    </Glossary>
  );
}

function GameActions({ page, game }: { page: GameData; game: GameControls }) {
  const [autoPass, setAutoPass] = useAutoPass();
  if (page.next_round !== null) {
    return (
      <Button variant="gold" onClick={() => game.move("next")}>
        Deal round {page.next_round}
      </Button>
    );
  }
  if (page.result) {
    return (
      <Link to={page.back ?? `new/${page.rules}`} variant="gold">
        {page.back ? "Back to the course" : "Play again"}
      </Link>
    );
  }
  if (game.awaitsStep) {
    return (
      <Button variant="gold" onClick={game.step}>
        Next move
      </Button>
    );
  }
  if (!page.idle_offer || autoPass) return null;
  return (
    <Button
      title="This card does not help you. From now on, pass on such cards without being asked."
      onClick={() => {
        setAutoPass(true);
        game.move("pass");
      }}
    >
      Only ask if it helps
    </Button>
  );
}
