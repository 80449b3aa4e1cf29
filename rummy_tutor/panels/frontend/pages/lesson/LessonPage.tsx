import "./lesson.css";
import { useEffect, useRef } from "preact/hooks";
import { Groups, marker } from "../../exercise/Board";
import { Stage } from "../../exercise/Stage";
import { Glossary } from "../../prose/Prose";
import { RichText } from "../../prose/RichText";
import { HeaderTools } from "../../shell/Header";
import { useTutor } from "../../shell/tutor";
import { Button } from "../../ui/Button";
import { Link } from "../../ui/Link";
import type { LessonData } from "../../wire";
import { Meter } from "../learn/counts";
import { Picture } from "../learn/StopTile";
import { LessonDifferences } from "../rules/Differences";
import { useRules } from "../rules/useRules";
import { ServedExercise } from "../ServedExercise";

type Step = NonNullable<LessonData["step"]>;

export function LessonPage({ page }: { page: LessonData }) {
  const [rules, openRule] = useRules(page.rules);
  return (
    <Glossary terms={page.glossary}>
      {rules}
      {page.step && (
        <HeaderTools>
          <Link to="learn" variant="quiet" small>
            Course map
          </Link>
        </HeaderTools>
      )}
      {page.step ? (
        <div class="rt-lesson" data-first-steps={page.is_first_steps || undefined}>
          <StepView key={page.address} page={page} step={page.step} onRule={openRule} />
        </div>
      ) : (
        <Ending page={page} />
      )}
    </Glossary>
  );
}

function StepView({
  page,
  step,
  onRule,
}: {
  page: LessonData;
  step: Step;
  onRule(clause: string): void;
}) {
  const heading = (
    <>
      <Heading page={page} title={step.title} />
      {step.summary && step.summary.length > 0 && (
        <div class="rt-lesson-summary">
          <RichText nodes={step.summary} />
        </div>
      )}
      <LessonDifferences lines={step.house} />
    </>
  );
  if ("exercise" in step) {
    const nav = (passed: boolean) => (
      <Nav page={page} ready={passed || step.exercise.done} takeFocus={passed} />
    );
    return (
      <ServedExercise
        exercise={step.exercise}
        heading={heading}
        nav={nav}
        onRule={onRule}
        light={step.light}
      />
    );
  }
  const table = step.table && {
    table: step.table,
    aids: false,
    highlight: { cards: step.light },
    prompt: "Look at the table, then press Next.",
  };
  return (
    <Stage table={table} nav={<Nav page={page} ready />}>
      {heading}
      <RichText nodes={step.prose} />
      {step.groups.length > 0 && (
        <div class="rt-board">
          <Groups groups={step.groups} mark={marker(step.light)} />
        </div>
      )}
    </Stage>
  );
}

function Heading({ page, title }: { page: LessonData; title: string }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    // The button that led here has gone with its step.
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
    heading.current?.closest(".rt-app[data-standalone]")?.scrollIntoView();
  }, []);
  return (
    <>
      <ol class="rt-lesson-steps" aria-label="This lesson’s steps">
        {page.steps.map(({ address, title, done }, at) => (
          <li
            key={address}
            data-done={done || undefined}
            aria-current={address === page.address ? "step" : undefined}
          >
            <Link
              to={address}
              class="rt-lesson-step"
              aria-label={`Step ${at + 1}: ${title}${done ? ", done" : ""}`}
            >
              {done ? "✓" : at + 1}
            </Link>
          </li>
        ))}
      </ol>
      <h1 ref={heading} tabIndex={-1}>
        {title}
      </h1>
    </>
  );
}

function Nav({
  page,
  ready,
  takeFocus,
}: {
  page: LessonData;
  ready: boolean;
  takeFocus?: boolean;
}) {
  const { go } = useTutor();
  const next = useRef<HTMLSpanElement>(null);
  useEffect(() => {
    if (takeFocus) next.current?.querySelector("button")?.focus({ preventScroll: true });
  }, [takeFocus]);
  const leave = (address: string | null) => address && go(address, { replace: true });
  return (
    <>
      <Button aria-disabled={!page.back} onClick={() => leave(page.back)}>
        Back
      </Button>
      {page.next && (
        <span ref={next} class="rt-lesson-next">
          <Button variant={ready ? "primary" : "plain"} onClick={() => leave(page.next)}>
            {ready ? "Next" : "Skip"}
          </Button>
        </span>
      )}
    </>
  );
}

function Ending({ page }: { page: LessonData }) {
  const exercises = page.steps.filter((step) => step.is_exercise);
  const left = exercises.filter((step) => !step.done);
  const finished = page.is_test ? "You have tested out" : "Lesson complete";
  const nav = (
    <>
      <Nav page={page} ready />
      <Link to="learn" variant="plain">
        Course map
      </Link>
    </>
  );
  const onward = (
    <div class="rt-lesson-onward">
      {page.onward.map(({ address, label }, at) => (
        <Link key={address} to={address} variant={at === 0 ? "primary" : "plain"}>
          {label}
        </Link>
      ))}
    </div>
  );
  return (
    <Stage table={null} nav={nav} more={onward}>
      <Heading page={page} title={left.length > 0 ? "Not finished yet" : finished} />
      <p>
        {exercises.length > 0
          ? `Exercises done in “${page.title}”: ${exercises.length - left.length} of ${exercises.length}.`
          : `You have read “${page.title}”.`}
        {left.length > 0 && (page.is_test ? " Still to solve by yourself:" : " Still to do:")}
      </p>
      {left.length > 0 && (
        <ul>
          {left.map(({ address, title }) => (
            <li key={address}>
              <Link to={address}>{title}</Link>
            </li>
          ))}
        </ul>
      )}
      {left.length === 0 && page.course && (
        <div class="rt-board rt-lesson-won">
          <Picture cards={page.picture ?? []} />
          <Meter share={page.course.done / page.course.total} />
          <p>
            The course: {page.course.done} of {page.course.total} done.
          </p>
        </div>
      )}
    </Stage>
  );
}
