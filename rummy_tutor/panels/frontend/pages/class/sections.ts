import type { ComponentType } from "preact";
import { OwnAssignments } from "../assignment/OwnAssignments";
import { LastTable } from "../shared-table/LastTable";

/** The component that draws each of `SECTIONS` in service/student/class_page.py. */
export const SECTIONS: Record<string, ComponentType<{ data: never }>> = {
  assignments: OwnAssignments,
  table: LastTable,
};
