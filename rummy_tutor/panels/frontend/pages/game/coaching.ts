import { usePreference } from "../../shell/storage";

/** The values are those of service/tutoring.py. */
export const COACHING = [
  { value: "off", label: "Coach: off" },
  { value: "comments", label: "Coach: comment after I move" },
  { value: "stop", label: "Coach: stop me before a mistake" },
] as const;
export type Coaching = (typeof COACHING)[number]["value"];

export function useCoaching(): [Coaching, (coaching: Coaching) => void] {
  const [chosen, choose] = usePreference<Coaching>("coaching", "comments");
  return [COACHING.some(({ value }) => value === chosen) ? chosen : "comments", choose];
}
