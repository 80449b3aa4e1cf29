import { useState } from "preact/hooks";
import { spokenComment } from "../../coach/Comment";
import { useHint } from "../../coach/Hint";
import { Glossary } from "../../prose/Prose";
import { HeaderTools } from "../../shell/Header";
import { useAutoPass } from "../../table/preferences";
import { RoundEnd } from "../../table/RoundEnd";
import { ScoreSheet } from "../../table/ScoreSheet";
import { Table } from "../../table/Table";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Link } from "../../ui/Link";
import { RulesDrawer } from "../rules/RulesDrawer";
import { CoachPanel } from "./CoachPanel";
import { Options } from "./Options";
import type { GamePageData } from "./page";
import { Remark, Warning } from "./Remarks";
import { type GameControls, useGame } from "./useGame";
import "./game.css";

const BOXES = ["Scores", "Rules", "Options"] as const;

export function GamePage({ page }: { page: GamePageData }) {
  const [box, setBox] = useState<(typeof BOXES)[number] | null>(null);
  const [clause, setClause] = useState<string | null>(null);
  const game = useGame(page, box !== null || clause !== null);
  const hint = useHint(game.position);
  const [peekedAt, setPeekedAt] = useState<number | null>(null);
  const peeking = peekedAt === page.revision;
  const current = page.sheet.rounds.find((row) => row.current)?.round;
  const oneRound = page.next_round === null ? "" : `/${current}`;
  function close() {
    setBox(null);
    setClause(null);
  }
  return (
    <Glossary terms={page.glossary}>
      <h1 class="rt-visually-hidden">{page.title}</h1>
      <HeaderTools>
        {BOXES.map((name) => (
          <Button
            key={name}
            variant="quiet"
            small
            aria-haspopup="dialog"
            onClick={() => setBox(name)}
          >
            {name}
          </Button>
        ))}
        <Link to={`new/${page.rules}`} variant="quiet" small class="rt-game-new">
          New game
        </Link>
      </HeaderTools>
      <Table
        table={page.table}
        onMove={game.move}
        refusal={game.refusal}
        onRule={setClause}
        aids={page.aids}
        highlight={hint.highlight}
        remark={game.comment && spokenComment(game.comment)}
        note={
          game.warning ? (
            <Warning game={game} warning={game.warning} onTip={setClause} />
          ) : (
            <Remark game={game} onTip={setClause} place="bar" />
          )
        }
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
        side={<CoachPanel page={page} game={game} hint={hint} onTip={setClause} />}
      />
      {box === "Scores" && (
        <Dialog title="Score sheet" onClose={close} class="rt-game-scores">
          <ScoreSheet sheet={page.sheet} />
          {page.can_review && (
            <Link to={`${page.address}/review`}>Review the rounds played so far</Link>
          )}
        </Dialog>
      )}
      {(box === "Rules" || clause) && (
        <RulesDrawer address={`${page.address}/rules`} at={clause} onClose={close} />
      )}
      {box === "Options" && <Options page={page} onClose={close} />}
    </Glossary>
  );
}

function GameActions({ page, game }: { page: GamePageData; game: GameControls }) {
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
      <Link to={`new/${page.rules}`} variant="gold">
        Play again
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
