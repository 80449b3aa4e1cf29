import { useEffect, useRef, useState } from "preact/hooks";
import { speak } from "../prose/Prose";
import { recall, remember } from "../shell/storage";
import { useTutor } from "../shell/tutor";
import type { Answered, ExerciseData, Page, Refused } from "../wire";

export type Attempt = ReturnType<typeof useExercise>;

type Reply = Partial<Answered & Refused>;

const UNFINISHED = "unfinished-exercise";

/** The moves of the one exercise left half done. They count only for the same person and table. */
function unfinishedMoves({ key, table }: ExerciseData) {
  const owner = JSON.stringify([recall("token", ""), key, table]);
  return {
    read() {
      const kept = recall<{ owner: string; moves: string[] } | null>(UNFINISHED, null);
      return kept?.owner === owner ? kept.moves : [];
    },
    keep: (moves: string[]) => remember(UNFINISHED, moves.length > 0 ? { owner, moves } : null),
  };
}

/** One go at an exercise. The service judges every answer from the start, so the moves live here. */
export function useExercise(exercise: ExerciseData) {
  const { act, announce } = useTutor();
  const [{ judgement, refusal }, setAnswered] = useState<Reply>({});
  const [given, setGiven] = useState("");
  const waiting = useRef(false);
  const moves = judgement?.moves ?? [];
  const passed = judgement?.result === "passed";
  const unfinished = unfinishedMoves(exercise);

  /** Resolves to whether the answer stood. */
  async function answer(text: string) {
    if (waiting.current || passed) return false;
    waiting.current = true;
    const page = await act<Page & Reply>(
      "answer",
      { text: [...moves, text].join("; ") },
      { quiet: true },
    );
    waiting.current = false;
    setGiven(text);
    setAnswered({ judgement: page.judgement ?? judgement, refusal: page.refusal });
    if (page.judgement && exercise.form === "moves")
      unfinished.keep(page.judgement.result === "passed" ? [] : page.judgement.moves);
    const said = page.refusal ?? page.judgement;
    if (page.judgement?.result === "passed") announce(`Right. ${speak(page.judgement.text)}`);
    else if (said && !exercise.table) announce(speak(said.text));
    return Boolean(page.judgement && page.judgement.result !== "wrong");
  }

  useEffect(() => {
    const made = unfinished.read();
    if (made.length > 0) answer(made.join("; "));
  }, []);

  return {
    answer,
    judgement,
    passed,
    /** The latest answer. */
    given,
    table: judgement?.table ?? exercise.table,
    refusal: refusal ?? (judgement?.result === "wrong" ? judgement : null),
    canRestart: passed || moves.length > 0,
    restart() {
      unfinished.keep([]);
      setAnswered({});
    },
    hint: () => act("hint"),
    reveal: () => act("reveal"),
  };
}
