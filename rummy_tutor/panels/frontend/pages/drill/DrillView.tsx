import "./drill.css";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Glossary } from "../../prose/Prose";
import { useTutor } from "../../shell/tutor";
import { Button } from "../../ui/Button";
import type { DrillData } from "../../wire";
import { useRules } from "../rules/useRules";
import { ServedExercise } from "../ServedExercise";

interface Props {
  page: DrillData;
  /** Shown above the heading. */
  children: ComponentChildren;
  /** The button before Next. */
  aside: ComponentChildren;
}

/** A drill with its heading and its way on, in the practice room or on the Saturday path. */
export function DrillView({ page, children, aside }: Props) {
  const [rules, openRule] = useRules(page.rules);
  return (
    <Glossary terms={page.glossary}>
      {rules}
      <ServedExercise
        key={page.exercise.key}
        exercise={page.exercise}
        onRule={openRule}
        heading={
          <>
            {children}
            <Heading text={page.heading} />
          </>
        }
        nav={(passed) => (
          <>
            {aside}
            <Next to={page.next} passed={passed} done={page.exercise.done} />
          </>
        )}
      />
    </Glossary>
  );
}

function Heading({ text }: { text: string }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    // The button that led here has gone with the last drill.
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
    heading.current?.closest(".rt-app[data-standalone]")?.scrollIntoView();
  }, []);
  return (
    <h1 ref={heading} tabIndex={-1}>
      {text}
    </h1>
  );
}

function Next({ to, passed, done }: { to: string; passed: boolean; done: boolean }) {
  const { go } = useTutor();
  const holder = useRef<HTMLSpanElement>(null);
  useEffect(() => {
    if (passed) holder.current?.querySelector("button")?.focus({ preventScroll: true });
  }, [passed]);
  const ready = passed || done;
  return (
    <span ref={holder} class="rt-drill-next">
      <Button variant={ready ? "primary" : "plain"} onClick={() => go(to, { replace: true })}>
        {ready ? "Next" : "Skip"}
      </Button>
    </span>
  );
}
