import type { ClassPart } from "../classroom/part";

export interface Problem {
  code: string;
  message: string;
}

/** What every page from the service has. Each kind extends it. */
export interface Page {
  kind: string;
  address: string;
  title: string;
  /** Why the action just asked for was refused. */
  error?: Problem;
  /** A new sign-in token for this browser to keep. */
  token?: string;
  /** On every page of someone who is signed in to a class. */
  classroom?: ClassPart;
}

export type Args = Record<string, unknown>;
