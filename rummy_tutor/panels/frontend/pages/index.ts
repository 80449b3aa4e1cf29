import type { ComponentType } from "preact";
import { HomePage } from "./home/HomePage";
import { ProblemPage } from "./problem/ProblemPage";

/** The component that draws each `kind` of page. */
export const PAGES: Record<string, ComponentType<{ page: never }>> = {
  home: HomePage,
  problem: ProblemPage,
};
