import type { Page } from "../../shell/page";

export interface StudentRow {
  id: number;
  name: string;
  joined: boolean;
  has_slip: boolean;
  here: boolean;
  wrong_guesses: number;
}

export interface Slip {
  name: string;
  code: string;
}

export interface StudentsData extends Page {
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
