// The `classroom` part that every page carries in a class. See service/student/class_part.py.

export interface ClassNotice {
  text: string;
  /** Where its button leads. It is not shown at this address, or at one beneath it. */
  address: string;
  label: string;
  /** More addresses to keep quiet at, so that it covers no work in hand. */
  quiet_at?: string[];
}

export interface ClassPart {
  role: "student" | "teacher";
  name: string;
  paused: boolean;
  can_sign_out: boolean;
  /** The teacher's. */
  projector?: boolean;
  presenting?: boolean;
  /** The rest are a student's. */
  hand_raised?: boolean;
  /** The page goes to `address` once for each new `key`. */
  follow?: { address: string; key: string } | null;
  notices?: ClassNotice[];
}
