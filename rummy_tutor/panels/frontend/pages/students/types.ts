import type { Page } from "../../wire";

/** Whose JupyterHub serves the class, if any does. A school's signs students in by itself. */
export type Hub = "own" | "schools" | null;

export interface StudentRow {
  id: number;
  name: string;
  /** Empty unless a Hub serves the class. */
  login: string;
  joined: boolean;
  has_slip: boolean;
  here: boolean;
  wrong_guesses: number;
}

export interface Slip {
  name: string;
  code: string;
  login: string;
}

export interface StudentsData extends Page {
  hub: Hub;
  class_name: string;
  code: string;
  /** Empty under a Hub, whose students need no code. */
  url: string;
  qr: { size: number; path: string } | null;
  joining_open: boolean;
  counts: { listed: number; joined: number; here: number };
  /** Empty while the projector switch is on. */
  students: StudentRow[];
  secret?: Slip[];
}
