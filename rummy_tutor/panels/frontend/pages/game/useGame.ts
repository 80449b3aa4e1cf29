import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useTutor } from "../../shell/tutor";
import { SPEEDS, useAutoPass, useSpeed } from "../../table/preferences";
import type { Refusal } from "../../table/types";
import type { GamePageData } from "./page";

/** Answers to "does anyone want this discard?" are mostly silent passes, so they come sooner. */
const OFFER_HASTE = 0.4;

export type GameControls = ReturnType<typeof useGame>;

/** Sends the learner's moves, and paces the computer players' unless `paused`. */
export function useGame(page: GamePageData, paused: boolean) {
  const { act, busy } = useTutor();
  const { pause } = SPEEDS[useSpeed()[0]];
  const [autoPass] = useAutoPass();
  const { revision, table } = page;
  const moment = `${table.key} ${table.task}`;
  const [refused, setRefused] = useState<{ moment: string; refusal: Refusal } | null>(null);
  const [justUndone, setJustUndone] = useState(false);
  const automatic = useRef<Promise<GamePageData> | null>(null);
  const sending = useRef(false);

  /** Resolves to whether the request was accepted. The second half of a double click is dropped. */
  async function request(action: string, args: () => Promise<Record<string, unknown>>) {
    if (sending.current) return false;
    sending.current = true;
    setRefused(null);
    if (action === "undo") setJustUndone(true);
    const answer = await act<GamePageData>(action, await args());
    sending.current = false;
    const { refusal } = answer;
    if (refusal) setRefused({ moment: `${answer.table.key} ${answer.table.task}`, refusal });
    else if (action !== "undo") setJustUndone(false);
    return !refusal && !answer.error;
  }

  function runAutomatic(action: string, args: Record<string, unknown> = {}) {
    automatic.current = act<GamePageData>(action, { ...args, revision });
    automatic.current.then(() => {
      automatic.current = null;
    });
  }

  // After a failure, such as a full disk, trying again unasked would only repeat it.
  const failed = page.error !== undefined && page.error.code !== "stale";
  // Passing again at once would make it impossible to undo past an automatic pass.
  const passing = page.idle_offer && autoPass && !justUndone && !failed;
  const stepping = page.computer !== null && pause !== null && !failed;
  // A layout effect, so that a timer is cancelled as soon as its position has gone.
  useLayoutEffect(() => {
    if (busy || paused || !(passing || stepping)) return;
    const wait = (pause ?? 0) * (page.computer === "turn" ? 1 : OFFER_HASTE);
    const timer = setTimeout(() => {
      if (!sending.current)
        runAutomatic(passing ? "move" : "step", passing ? { text: "pass" } : {});
    }, wait);
    return () => clearTimeout(timer);
  }, [page.address, revision, busy, paused, passing, stepping, pause]);
  useEffect(() => setRefused((now) => (now?.moment === moment ? now : null)), [moment]);

  return {
    refusal: refused?.moment === moment ? refused.refusal : null,
    /** The computer players move only when told to. */
    awaitsStep: page.computer !== null && !stepping,
    step: () => request("step", async () => ({ revision })),
    move: (text: string) => request("move", async () => ({ text, revision })),
    /** A computer move on its way must not make the undo stale. */
    undo: () =>
      request("undo", async () => ({ revision: (await automatic.current)?.revision ?? revision })),
  };
}
