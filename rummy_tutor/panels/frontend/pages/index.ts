import type { ComponentType } from "preact";
import { CheckHandPage } from "./check-hand/CheckHandPage";
import { ClassPage } from "./class/ClassPage";
import { DrillPage } from "./drill/DrillPage";
import { GamePage } from "./game/GamePage";
import { HomePage } from "./home/HomePage";
import { JoinPage } from "./join/JoinPage";
import { LessonPage } from "./lesson/LessonPage";
import { NewGamePage } from "./new-game/NewGamePage";
import { PracticePage } from "./practice/PracticePage";
import { ProblemPage } from "./problem/ProblemPage";
import { ResultsPage } from "./results/ResultsPage";
import { RulesPage } from "./rules/RulesPage";
import { SamplePage } from "./sample/SamplePage";
import { AdvicePage } from "./saturday/AdvicePage";
import { BriefingPage } from "./saturday/BriefingPage";
import { PathDrillPage } from "./saturday/PathDrillPage";
import { RehearsalPage } from "./saturday/RehearsalPage";
import { SaturdayPage } from "./saturday/StartPage";
import { SavedExercisePage } from "./saved-exercise/SavedExercisePage";
import { SharedTablePage } from "./shared-table/SharedTablePage";
import { StudentsPage } from "./students/StudentsPage";
import { TeachTablesPage } from "./teach-tables/TeachTablesPage";
import { WatchPage } from "./teach-tables/WatchPage";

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
  practice: PracticePage,
  drill: DrillPage,
  "check-hand": CheckHandPage,
  saturday: SaturdayPage,
  "saturday-rules": BriefingPage,
  "saturday-drill": PathDrillPage,
  rehearsal: RehearsalPage,
  "saturday-advice": AdvicePage,
  join: JoinPage,
  class: ClassPage,
  students: StudentsPage,
  results: ResultsPage,
  "shared-table": SharedTablePage,
  "teach-tables": TeachTablesPage,
  "teach-watch": WatchPage,
};
