import { useState } from "preact/hooks";
import { Glossary } from "../../prose/Prose";
import { HeaderTools } from "../../shell/Header";
import { useAutoPass } from "../../table/preferences";
import { RoundEnd } from "../../table/RoundEnd";
import { ScoreSheet } from "../../table/ScoreSheet";
import { Table } from "../../table/Table";
import type { Highlight } from "../../table/types";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Link } from "../../ui/Link";
import { RulesDrawer } from "../rules/RulesDrawer";
import { CoachPanel } from "./CoachPanel";
import { Options } from "./Options";
import type { Advice, GamePageData } from "./page";
import { useFetched } from "./useFetched";
import { type GameControls, useGame } from "./useGame";
import "./game.css";

const BOXES = ["Scores", "Rules", "Options"] as const;

function pointAt(advice: Advice | undefined): Highlight | null {
  if (!advice) return null;
  if (advice.move === "draw") return { places: ["stock"] };
  const meld = /(?:to|in) (\d+)$/.exec(advice.move)?.[1];
  return { cards: advice.cards, places: meld ? [`meld:${Number(meld)}`] : [] };
}

export function GamePage({ page }: { page: GamePageData }) {
  const [box, setBox] = useState<(typeof BOXES)[number] | null>(null);
  const [clause, setClause] = useState<string | null>(null);
  const game = useGame(page, box !== null || clause !== null);
  const hint = useFetched(page, "hint");
  const [peekedAt, setPeekedAt] = useState<number | null>(null);
  const peeking = peekedAt === page.revision;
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
        highlight={pointAt(hint)}
        cover={page.result && !peeking && <RoundEnd result={page.result} />}
        actions={
          <>
            {page.result && (
              <Button onClick={() => setPeekedAt(peeking ? null : page.revision)}>
                {peeking ? "See the count" : "See the table"}
              </Button>
            )}
            <GameActions page={page} game={game} />
          </>
        }
        side={<CoachPanel page={page} game={game} hint={hint} />}
      />
      {box === "Scores" && (
        <Dialog title="Score sheet" onClose={close} class="rt-game-scores">
          <ScoreSheet sheet={page.sheet} />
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
