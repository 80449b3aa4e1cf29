import type { ComponentChildren } from "preact";
import type { CardName } from "../cards/names";
import { Prose } from "../prose/Prose";
import { RichText } from "../prose/RichText";
import { MoveBox } from "../table/MoveBox";
import type { TableProps } from "../table/types";
import { Button } from "../ui/Button";
import type { ExerciseData } from "../wire";
import { ChoiceAnswer, NumberAnswer } from "./Answers";
import { Groups, marker, Picker } from "./Board";
import { Help, Praise, Reason } from "./Feedback";
import { Stage } from "./Stage";
import type { Attempt } from "./useExercise";

export interface ExerciseProps {
  exercise: ExerciseData;
  attempt: Attempt;
  /** Shown above the prompt. */
  heading: ComponentChildren;
  /** The ways on from here, given whether the exercise has just been passed. */
  nav(passed: boolean): ComponentChildren;
  onRule(clause: string): void;
  light?: CardName[];
}

export function Exercise(props: ExerciseProps) {
  const { exercise, attempt, heading, nav, onRule } = props;
  const { judgement, refusal, passed } = attempt;
  const table = tableProps(props);
  const answersAtTable = Boolean(table && (exercise.form === "moves" || exercise.form === "cards"));
  const more = (
    <>
      {exercise.form === "number" && <NumberAnswer attempt={attempt} />}
      {exercise.choices.length > 0 && <ChoiceAnswer choices={exercise.choices} attempt={attempt} />}
      {refusal && !answersAtTable && <Reason refusal={refusal} onRule={onRule} />}
      {judgement && passed ? (
        <>
          <Praise judgement={judgement} />
          <div class="rt-exercise-help">
            <Button small onClick={attempt.restart}>
              Do it again
            </Button>
          </div>
        </>
      ) : (
        <Help exercise={exercise} attempt={attempt} />
      )}
      {exercise.form === "moves" && !passed && <MoveBox onMove={attempt.answer} />}
    </>
  );
  return (
    <Stage table={table} nav={nav(passed)} more={more}>
      {heading}
      {exercise.done && !judgement && <p class="rt-exercise-done">✓ You have done this one.</p>}
      <RichText nodes={exercise.prompt} />
      {!table && <Felt {...props} />}
    </Stage>
  );
}

function tableProps({ exercise, attempt, onRule, light = [] }: ExerciseProps): TableProps | null {
  const { table, passed, refusal } = attempt;
  if (!table) return null;
  // An exercise asks where cards fit, so the table must not say.
  const shown = { table, aids: false, highlight: { cards: attempt.canRestart ? [] : light } };
  if (passed) return { ...shown, prompt: "✓ Right. Press Next to go on." };
  const remark = attempt.judgement?.result === "going" ? attempt.judgement.text : "";
  const asked = { ...shown, prompt: `${remark} ${exercise.task}`.trim() };
  if (exercise.form === "moves") return { ...asked, refusal, onRule, onMove: attempt.answer };
  if (exercise.form !== "cards") return asked;
  const onPick = (cards: CardName[]) => attempt.answer(cards.join(" "));
  return { ...asked, refusal, onRule, pick: { label: "Check", onPick } };
}

function Felt({ exercise, attempt, light = [] }: ExerciseProps) {
  const { groups, offered, form } = exercise;
  if (groups.length + offered.length === 0) return null;
  const mark = marker(light, attempt.refusal?.cards);
  const numbered = form === "fault" && groups.length > 1;
  const label = numbered ? (number: number) => `Meld ${number}` : undefined;
  return (
    <div class="rt-board">
      <p class="rt-board-setting">{exercise.setting}</p>
      {groups.length > 0 && (
        <Groups groups={groups} mark={offered.length > 0 ? marker(light) : mark} label={label} />
      )}
      {form !== "choice" && (
        <p class="rt-board-task">
          <Prose text={exercise.task} plain />
        </p>
      )}
      {offered.length > 0 && (
        <Picker
          cards={offered}
          mark={mark}
          finished={attempt.passed}
          onPick={(cards) => attempt.answer(cards.join(" "))}
        />
      )}
    </div>
  );
}
