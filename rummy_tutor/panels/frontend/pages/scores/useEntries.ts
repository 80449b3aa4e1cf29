import { useReducer, useRef } from "preact/hooks";
import { useTutor } from "../../shell/tutor";

/** Typed but not yet saved, with the reason if it was refused. */
interface Draft {
  text: string;
  fault?: string;
  saving?: Promise<boolean>;
}

export type Entries = ReturnType<typeof useEntries>;

/** One round's fields. What is typed counts for nothing until it is confirmed, and is valid. */
export function useEntries(round: number) {
  const { act } = useTutor();
  const [, redraw] = useReducer((count: number, _: undefined) => count + 1, 0);
  // Not state: a click on Next round comes straight after the blur that confirms a field.
  const kept = useRef({ round, drafts: new Map<number, Draft>() });
  if (kept.current.round !== round) kept.current = { round, drafts: new Map() };
  const { drafts } = kept.current;

  function put(seat: number, draft: Draft | null) {
    if (draft) drafts.set(seat, draft);
    else drafts.delete(seat);
    redraw(undefined);
  }
  /** Resolves to why it was refused, or to nothing. */
  async function save(seat: number, kind: "points" | "cards", text: string) {
    const draft = drafts.get(seat);
    const { refusal } = await act("enter", { round, seat, kind, text }, { quiet: true });
    if (!refusal && drafts.get(seat) === draft) put(seat, null);
    return refusal?.text;
  }
  /** Resolves to whether the field now shows what is saved. */
  async function confirm(seat: number): Promise<boolean> {
    const draft = drafts.get(seat);
    if (!draft) return true;
    draft.saving ??= save(seat, "points", draft.text).then((fault) => {
      if (fault && drafts.get(seat) === draft) put(seat, { text: draft.text, fault });
      return !fault;
    });
    return draft.saving;
  }
  return {
    drafts,
    hasFault: [...drafts.values()].some(({ fault }) => fault),
    type: (seat: number, text: string) => put(seat, { text }),
    cancel: (seat: number) => put(seat, null),
    save,
    confirm,
    confirmAll: async () => (await Promise.all([...drafts.keys()].map(confirm))).every(Boolean),
  };
}
