import type { ComponentType } from "preact";
import { ClassPage } from "./class/ClassPage";
import { GamePage } from "./game/GamePage";
import { HomePage } from "./home/HomePage";
import { JoinPage } from "./join/JoinPage";
import { LessonPage } from "./lesson/LessonPage";
import { NewGamePage } from "./new-game/NewGamePage";
import { ProblemPage } from "./problem/ProblemPage";
import { RulesPage } from "./rules/RulesPage";
import { SamplePage } from "./sample/SamplePage";
import { SavedExercisePage } from "./saved-exercise/SavedExercisePage";

/** The component that draws each `kind` of page. */
export const PAGES: Record<string, ComponentType<{ page: never }>> = {
  home: HomePage,
  game: GamePage,
  "new-game": NewGamePage,
  problem: ProblemPage,
  "saved-exercise": SavedExercisePage,
  sample: SamplePage,
  lesson: LessonPage,
  rules: RulesPage,
  join: JoinPage,
  class: ClassPage,
};
