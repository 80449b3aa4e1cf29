import { useRef } from "preact/hooks";
import type { GamePageData } from "./page";

/** A field that comes only with the action that asks for it, kept until the game moves on. */
export function useFetched<K extends keyof GamePageData>(page: GamePageData, field: K) {
  const position = `${page.address} ${page.revision}`;
  const kept = useRef({ position, value: page[field] });
  if (page[field] !== undefined || kept.current.position !== position) {
    kept.current = { position, value: page[field] };
  }
  return kept.current.value;
}
