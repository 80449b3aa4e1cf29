import { useState } from "preact/hooks";
import { Comment, spokenComment } from "../../coach/Comment";
import { HintButton, HintSteps, useHint } from "../../coach/Hint";
import { Glossary, Prose } from "../../prose/Prose";
import { useTutor } from "../../shell/tutor";
import { MoveBox } from "../../table/MoveBox";
import { News } from "../../table/News";
import { Table } from "../../table/Table";
import { Button } from "../../ui/Button";
import { Link } from "../../ui/Link";
import { useRules } from "../rules/useRules";
import "../game/game.css";
import type { Page, Refused, Retried, RetryData } from "../../wire";
import { useAdvice } from "../game/useAdvice";

type Answer = Partial<Retried & Refused>;

export const RetryPage = ({ page }: { page: RetryData }) => (
  <Retry key={page.address} page={page} />
);

function Retry({ page }: { page: RetryData }) {
  const { act } = useTutor();
  const [rules, openRules] = useRules(page.rules);
  const [{ refusal, tried, after }, setAnswer] = useState<Answer>({});
  const hint = useHint(`${page.address} ${Boolean(after)}`, useAdvice().hint);
  async function move(text: string) {
    const answer = await act<Page & Answer>("move", { text }, { quiet: true });
    setAnswer(answer);
    return Boolean(answer.tried);
  }
  return (
    <Glossary terms={page.glossary}>
      {rules}
      <Table
        table={after ? { ...after, task: null } : page.table}
        onMove={after ? undefined : move}
        prompt={after && "Well found."}
        refusal={refusal}
        onRule={openRules}
        highlight={hint.highlight}
        remark={tried && spokenComment(tried)}
        note={
          <>
            <HintSteps hint={hint} onPlay={move} when="narrow" />
            {tried && (
              <Comment
                comment={tried}
                onTip={openRules}
                label="Your try"
                class="rt-retry-verdict"
              />
            )}
          </>
        }
        tools={!after && <HintButton hint={hint} enabled />}
        actions={
          after && (
            <>
              <Button onClick={() => setAnswer({})}>Try another move</Button>
              <Link to={page.review} variant="gold">
                Back to the review
              </Link>
            </>
          )
        }
        side={
          <aside class="rt-coach" aria-label="Coach">
            {/* biome-ignore lint/a11y/noNoninteractiveTabindex: so that the keyboard can scroll it */}
            <div class="rt-coach-body rt-retry" tabIndex={0}>
              <h1>{page.title}</h1>
              <p>
                <Prose text={`In the game, you chose to ${page.before}.`} /> Nothing that you do
                here changes that game.
              </p>
              <div class="rt-review-links">
                <HintButton hint={hint} enabled={!after} class="rt-when-wide" />
                <Link to={page.review} variant="plain">
                  The review
                </Link>
              </div>
              <HintSteps hint={hint} onPlay={move} when="wide" />
              <section class="rt-coach-news">
                <h2>What had just happened</h2>
                {/* biome-ignore lint/a11y/noNoninteractiveTabindex: as above */}
                <div tabIndex={0}>
                  <News news={page.table.news} />
                </div>
              </section>
            </div>
            {!after && <MoveBox onMove={move} />}
          </aside>
        }
      />
    </Glossary>
  );
}
