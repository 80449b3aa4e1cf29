import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { RANKS, spoken } from "../../cards/names";
import { Choices } from "../../ui/Choices";
import type { HouseForm, HouseQuestion } from "../../wire";

/** A rules file's settings. What is typed goes to the service as typed, to be judged there. */
export type Answers = HouseForm["answers"];
type Typed = number | string;

export const contractsOf = (answers: Answers) => answers.contracts as string[];

interface Props {
  form: HouseForm;
  answers: Answers;
  onChange(changed: Answers): void;
}

export function Questions({ form, answers, onChange }: Props) {
  const differs = (...keys: string[]) =>
    keys.some((key) => plain(answers[key]) !== plain(form.published[key]));
  const asked = (question: HouseQuestion) => {
    const { key, text, options } = question;
    const usual = options.find(({ value }) => value === form.published[key]);
    return (
      <div key={key} class="rt-house-question">
        <Choices
          legend={text}
          options={options}
          chosen={[answers[key]]}
          onChoose={(value) => onChange({ [key]: value })}
        />
        {differs(key) && <small>House rule. The published answer: {usual?.label}.</small>}
      </div>
    );
  };
  const points = answers.points as Record<string, Typed>;
  const rarer = form.questions.filter(({ common }) => !common);
  return (
    <>
      {form.questions.filter(({ common }) => common).map(asked)}
      <div>
        <More title="More questions" changed={differs(...rarer.map(({ key }) => key))}>
          {rarer.map(asked)}
        </More>
        <More title="Your own contracts" changed={differs("contracts")}>
          <label>
            One round on each line, such as “2 sets”, “set of 3, run of 5” or “four of a kind,
            pair”. Add “whole hand” if every card must go down at once.
            <textarea
              class="rt-input"
              rows={contractsOf(answers).length + 1}
              spellcheck={false}
              value={contractsOf(answers).join("\n")}
              onInput={(event) => onChange({ contracts: event.currentTarget.value.split("\n") })}
            />
          </label>
        </More>
        <More title="What the cards cost" changed={differs("points", "joker_points")}>
          <div class="rt-house-points">
            {RANKS.map((rank) => (
              <Points
                key={rank}
                name={spoken(rank)}
                value={points[rank] ?? ""}
                onInput={(typed) => onChange({ points: { ...points, [rank]: typed } })}
              />
            ))}
            <Points
              name="joker"
              value={answers.joker_points as Typed}
              onInput={(typed) => onChange({ joker_points: typed })}
            />
          </div>
        </More>
      </div>
    </>
  );
}

/** A value as text in which a typed "5" equals 5. */
export const plain = (value: unknown) => JSON.stringify(value).replaceAll('"', "");

function More(props: { title: string; changed: boolean; children: ComponentChildren }) {
  const [startsOpen] = useState(props.changed);
  return (
    <details class="rt-house-more" open={startsOpen}>
      <summary>
        {props.title} {props.changed && <small>changed</small>}
      </summary>
      <div>{props.children}</div>
    </details>
  );
}

function Points(props: { name: string; value: Typed; onInput(typed: string): void }) {
  return (
    <label>
      {props.name}
      <input
        class="rt-input"
        inputMode="numeric"
        value={props.value}
        onInput={(event) => props.onInput(event.currentTarget.value)}
      />
    </label>
  );
}
