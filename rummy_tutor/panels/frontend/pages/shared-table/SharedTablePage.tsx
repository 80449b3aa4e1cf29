import { useEffect, useState } from "preact/hooks";
import { Glossary, Prose } from "../../prose/Prose";
import { HeaderTools } from "../../shell/Header";
import { useTutor } from "../../shell/tutor";
import { MoveBox } from "../../table/MoveBox";
import { ScoreSheet } from "../../table/ScoreSheet";
import { Table } from "../../table/Table";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import type { GamePageData } from "../game/page";
import { useGame } from "../game/useGame";
import { RulesDrawer } from "../rules/RulesDrawer";
import type { SeatPage } from "./page";
import { Company, Happenings, useEnding } from "./parts";
import { useSteps } from "./timing";

const BOXES = ["Scores", "Rules"] as const;

export function SharedTablePage({ page }: { page: SeatPage }) {
  const { act } = useTutor();
  const [box, setBox] = useState<(typeof BOXES)[number] | null>(null);
  const [clause, setClause] = useState<string | null>(null);
  const game = useGame({ ...page, computer: null } as unknown as GamePageData, false);
  const ending = useEnding(page);
  useSteps(page);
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
      </HeaderTools>
      <Table
        table={page.table}
        onMove={game.move}
        refusal={game.refusal}
        onRule={setClause}
        aids={page.aids}
        cover={ending.cover}
        actions={
          <>
            {page.idle && (
              <Button variant="gold" onClick={() => act("come_back")}>
                I’m back
              </Button>
            )}
            {page.offer && !page.idle && (
              <EarlyAnswer key={page.offer.key} page={page} move={game.move} />
            )}
            {ending.actions}
          </>
        }
        side={
          <aside class="rt-coach" aria-label="About this table">
            <div class="rt-coach-body">
              {page.standing && (
                <section class="rt-coach-hint">
                  <h2>{page.standing.place}</h2>
                  <p>{page.standing.text}</p>
                </section>
              )}
              <Company page={page} />
              <Happenings page={page} />
            </div>
            {!page.over && <MoveBox onMove={game.move} />}
          </aside>
        }
      />
      {box === "Scores" && (
        <Dialog title="Score sheet" onClose={close} class="rt-game-scores">
          <ScoreSheet sheet={page.sheet} />
        </Dialog>
      )}
      {(box === "Rules" || clause) && (
        <RulesDrawer address={`${page.address}/rules`} at={clause} onClose={close} />
      )}
    </Glossary>
  );
}

/** Players are asked about a discard in turn. Answering early lets them all think at once. */
function EarlyAnswer({ page, move }: { page: SeatPage; move(text: string): unknown }) {
  const [chosen, setChosen] = useState<string | null>(null);
  const { claim_word: claim, task } = page.table;
  useEffect(() => {
    if (task === null || !chosen) return;
    setChosen(null);
    move(chosen);
  }, [task]);
  if (task !== null) return null;
  const labels = { [claim]: `I’ll ${claim}: ${page.offer?.card}`, pass: "I’ll pass" };
  return (
    <>
      {Object.entries(labels).map(([answer, label]) => (
        <Button
          key={answer}
          title="Answer now, and it is played when you are asked"
          aria-pressed={chosen === answer}
          onClick={() => setChosen(chosen === answer ? null : answer)}
        >
          <Prose text={label} plain />
        </Button>
      ))}
    </>
  );
}
