/** The controls for answers that are not cards or moves. */
import { useState } from "preact/hooks";
import { Prose } from "../prose/Prose";
import { Button } from "../ui/Button";
import type { ExerciseData } from "../wire";
import type { Attempt } from "./useExercise";

export function NumberAnswer({ attempt }: { attempt: Attempt }) {
  const [text, setText] = useState("");
  function submit(event: Event) {
    event.preventDefault();
    attempt.answer(text);
  }
  return (
    <form class="rt-answer-number" onSubmit={submit}>
      <label>
        Your answer
        <input
          class="rt-input"
          inputMode="numeric"
          autocomplete="off"
          maxLength={6}
          readOnly={attempt.passed}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      {!attempt.passed && (
        <Button type="submit" variant="primary">
          Check
        </Button>
      )}
    </form>
  );
}

export function ChoiceAnswer({
  choices,
  attempt,
}: {
  choices: ExerciseData["choices"];
  attempt: Attempt;
}) {
  return (
    <fieldset class="rt-answer-choices" aria-label="Answers">
      {choices.map(({ answer, label }) => (
        <Button
          key={answer}
          data-result={answer === attempt.given ? attempt.judgement?.result : undefined}
          aria-disabled={attempt.passed && answer !== attempt.given}
          onClick={() => attempt.answer(answer)}
        >
          <span>
            <Prose text={label} plain />
          </span>
        </Button>
      ))}
    </fieldset>
  );
}
