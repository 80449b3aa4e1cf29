/** What service/teacher/dashboard.py sends. */
import type { CardName } from "../../cards/names";
import type { Page } from "../../wire";

/** A percentage and a place in `levels`, or `null` for a skill not yet tried. */
export type Cell = [number, number] | null;

export interface StudentRow {
  id: number;
  name: string;
  here: boolean;
  place: string;
  /** Since when it has been up. */
  hand: number | null;
  /** Why they seem stuck; empty if they do not. */
  stuck: string;
  cells: Cell[];
}

export interface Mistake {
  title: string;
  /** `null`, like all of the example but its address, while the projector switch is on. */
  students: number | null;
  example?: { address: string; attempt?: number; cards?: CardName[]; answer?: string };
}

export interface DashboardData extends Page {
  class_name: string;
  counts: { listed: number; joined: number; here: number; hands: number };
  places: [string, number][];
  mistakes: Mistake[];
  levels?: string[];
  skills: { title: string; average: Cell }[];
  students: StudentRow[];
}
