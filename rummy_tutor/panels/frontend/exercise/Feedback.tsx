/** What the learner is told about their answer, and the help that they can ask for. */
import { useEffect } from "preact/hooks";
import { Prose, speak } from "../prose/Prose";
import { RichText, wordsOf } from "../prose/RichText";
import { Button } from "../ui/Button";
import { useSurroundings } from "../ui/surroundings";
import type { ExerciseData, Judgement, Refusal } from "../wire";
import { Note } from "./Stage";
import type { Attempt } from "./useExercise";

export function Praise({ judgement }: { judgement: Judgement }) {
  return (
    <Note title="✓ Right" tone="good">
      {judgement.text && (
        <p>
          <Prose text={judgement.text} />
        </p>
      )}
      <RichText nodes={judgement.why} after={judgement.text} />
    </Note>
  );
}

export function Reason({ refusal, onRule }: { refusal: Refusal; onRule(clause: string): void }) {
  const { text, clause } = refusal;
  return (
    <Note key={text} title="Not yet" tone="bad">
      <p>
        <Prose text={text} /> {clause && <RuleButton clause={clause} onRule={onRule} />}
      </p>
    </Note>
  );
}

/** Rules have ids like "S5"; anything else names a tip. */
export function RuleButton({ clause, onRule }: { clause: string; onRule(clause: string): void }) {
  return (
    <button
      type="button"
      class="rt-rule-link"
      aria-haspopup="dialog"
      onClick={() => onRule(clause)}
    >
      {/^[A-Z]\d+$/.test(clause) ? `Rule ${clause}` : "Read the tip"}
    </button>
  );
}

export function Help({ exercise, attempt }: { exercise: ExerciseData; attempt: Attempt }) {
  const { hints, hints_left, solution } = exercise;
  const { announce } = useSurroundings();
  const latest = solution?.text ?? wordsOf(hints.at(-1) ?? []);
  useEffect(() => announce(speak(latest)), [latest, announce]);
  return (
    <>
      {hints.map((hint, at) => (
        <Note
          key={at}
          title={hints.length + hints_left > 1 ? `Hint ${at + 1}` : "Hint"}
          tone="hint"
        >
          <RichText nodes={hint} />
        </Note>
      ))}
      {solution && (
        <Note title="A solution" tone="hint">
          <p>
            <Prose text={solution.text} />
          </p>
          <RichText nodes={solution.why} after={solution.text} />
        </Note>
      )}
      <div class="rt-exercise-help">
        {hints_left > 0 && !solution && (
          <Button small onClick={attempt.hint}>
            {hints.length > 0 ? "Another hint" : "Hint"}
          </Button>
        )}
        {!exercise.aids && <p class="rt-step-eyebrow">Hints are off for this assignment.</p>}
        {!solution && exercise.aids && (
          <Button small onClick={attempt.reveal}>
            Show the solution
          </Button>
        )}
        {attempt.canRestart && (
          <Button small onClick={attempt.restart}>
            Start again
          </Button>
        )}
      </div>
    </>
  );
}
