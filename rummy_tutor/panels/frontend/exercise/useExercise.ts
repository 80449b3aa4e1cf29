import { useRef, useState } from "preact/hooks";
import { speak } from "../prose/Prose";
import type { Page } from "../shell/page";
import { useTutor } from "../shell/tutor";
import type { Answered, ExerciseData } from "./types";

export type Attempt = ReturnType<typeof useExercise>;

/** One go at an exercise. The service judges every answer from the start, so the moves live here. */
export function useExercise(exercise: ExerciseData) {
  const { act, announce } = useTutor();
  const [{ judgement, unread }, setAnswered] = useState<Answered>({});
  const [given, setGiven] = useState("");
  const waiting = useRef(false);
  const moves = judgement?.moves ?? [];
  const passed = judgement?.result === "passed";
  return {
    judgement,
    passed,
    /** The latest answer. */
    given,
    table: judgement?.table ?? exercise.table,
    refusal: unread ?? (judgement?.result === "wrong" ? judgement : null),
    canRestart: passed || moves.length > 0,
    restart: () => setAnswered({}),
    hint: () => act("hint"),
    reveal: () => act("reveal"),

    /** Resolves to whether the answer stood. */
    async answer(text: string) {
      if (waiting.current || passed) return false;
      waiting.current = true;
      const page = await act<Page & Answered>("answer", { text: [...moves, text].join("; ") });
      waiting.current = false;
      setGiven(text);
      setAnswered({ judgement: page.judgement ?? judgement, unread: page.unread });
      const said = page.unread ?? page.judgement;
      if (page.judgement?.result === "passed") announce(`Right. ${speak(page.judgement.text)}`);
      else if (said && !exercise.table) announce(speak(said.text));
      return Boolean(page.judgement && page.judgement.result !== "wrong");
    },
  };
}
