import { useRef, useState } from "preact/hooks";
import { useTutor } from "../../shell/tutor";

const TYPING_PAUSE_MS = 500;

export interface Cell {
  round: number;
  seat: number;
}

/** A field that saves itself. It shows what is `stored`, unless it is being edited or was refused. */
export function useEntry(cell: Cell, kind: "points" | "cards", stored: string) {
  const { act } = useTutor();
  const [draft, setDraft] = useState<string | null>(null);
  const [fault, setFault] = useState("");
  const latest = useRef<string | null>(null);
  const timer = useRef(0);

  function edit(text: string | null) {
    clearTimeout(timer.current);
    latest.current = text;
    setDraft(text);
  }
  async function send(text: string, isFinal: boolean): Promise<boolean> {
    const { refusal } = await act("enter", { ...cell, kind, text }, { quiet: true });
    if (latest.current !== text) return !refusal;
    setFault(refusal?.text ?? "");
    if (isFinal && !refusal) edit(null);
    return !refusal;
  }
  async function commit(text = latest.current): Promise<boolean> {
    edit(text);
    return text === null || send(text, true);
  }
  return {
    text: draft ?? stored,
    fault,
    commit,
    /** From the text as it is now, which may be ahead of the page after a quick tap. */
    change: (changed: (text: string) => string) => commit(changed(latest.current ?? stored)),
    type(text: string) {
      edit(text);
      timer.current = setTimeout(() => send(text, false), TYPING_PAUSE_MS);
    },
    abandon() {
      edit(null);
      setFault("");
    },
  };
}
