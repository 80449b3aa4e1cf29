import type { ComponentType } from "preact";

/** The component that draws each of `SECTIONS` in service/class_page.py. */
export const SECTIONS: Record<string, ComponentType<{ data: never }>> = {};
