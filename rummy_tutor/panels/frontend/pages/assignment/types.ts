/** What service/shapes/assignment_data.py sends. */

export interface Summary {
  id: number;
  title: string;
  kind: "Lesson" | "Sample round" | "Drills" | "Game";
  exercises: number;
  hints: boolean;
  /** In the teacher's time; empty for none. */
  due: string;
  overdue: boolean;
  closed: boolean;
}

export type Status = "not started" | "started" | "handed in" | "done";

export interface Standing {
  status: Status;
  right: number;
  late: boolean;
}

export type Mark =
  "right first time" | "right after more tries" | "right with help" | "not right yet" | "not tried";

export interface GameRow {
  table: number;
  is_over: boolean;
  points: number | null;
  /** It ended before the assignment was handed in or closed. */
  counts: boolean;
  hints: number;
  undos: number;
}
