import type { ComponentType } from "preact";
import { GamePage } from "./game/GamePage";
import { NewGamePage } from "./new-game/NewGamePage";
import { HomePage } from "./home/HomePage";
import { ProblemPage } from "./problem/ProblemPage";
import { RulesPage } from "./rules/RulesPage";

/** The component that draws each `kind` of page. */
export const PAGES: Record<string, ComponentType<{ page: never }>> = {
  home: HomePage,
  game: GamePage,
  "new-game": NewGamePage,
  problem: ProblemPage,
  rules: RulesPage,
};
