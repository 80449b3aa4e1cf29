import type { ComponentType } from "preact";
import type { Pages } from "../wire";
import { AssignmentPage } from "./assignment/AssignmentPage";
import { CheckHandPage } from "./check-hand/CheckHandPage";
import { ClassPage } from "./class/ClassPage";
import { DashboardPage } from "./dashboard/DashboardPage";
import { DrillPage } from "./drill/DrillPage";
import { GamePage } from "./game/GamePage";
import { HistoryPage } from "./history/HistoryPage";
import { HomePage } from "./home/HomePage";
import { DifferencePage, DifferencesPage } from "./house-rules/DifferencesPage";
import { HouseRulesPage } from "./house-rules/HouseRulesPage";
import { RuleSetsPage } from "./house-rules/RuleSetsPage";
import { JoinPage } from "./join/JoinPage";
import { LearnPage } from "./learn/LearnPage";
import { LessonPage } from "./lesson/LessonPage";
import { MistakePage, MistakesPage } from "./mistakes/MistakePage";
import { NewGamePage } from "./new-game/NewGamePage";
import { PeoplePage } from "./people/PeoplePage";
import { PracticePage } from "./practice/PracticePage";
import { PresentPage } from "./present/PresentPage";
import { ProblemPage } from "./problem/ProblemPage";
import { ResultsPage } from "./results/ResultsPage";
import { ReplayPage } from "./review/ReplayPage";
import { RetryPage } from "./review/RetryPage";
import { ReviewPage } from "./review/ReviewPage";
import { RulesPage } from "./rules/RulesPage";
import { SummaryPage } from "./rules/SummaryPage";
import { SamplePage } from "./sample/SamplePage";
import { AdvicePage } from "./saturday/AdvicePage";
import { BriefingPage } from "./saturday/BriefingPage";
import { PathDrillPage } from "./saturday/PathDrillPage";
import { RehearsalPage } from "./saturday/RehearsalPage";
import { SaturdayPage } from "./saturday/StartPage";
import { SavedExercisePage } from "./saved-exercise/SavedExercisePage";
import { KeeperPage } from "./scores/KeeperPage";
import { SheetsPage } from "./scores/SheetsPage";
import { SharedTablePage } from "./shared-table/SharedTablePage";
import { StudentsPage } from "./students/StudentsPage";
import { AssignmentResultsPage } from "./teach-assignments/AssignmentResultsPage";
import { AssignmentsPage } from "./teach-assignments/AssignmentsPage";
import { NewAssignmentPage } from "./teach-assignments/NewAssignmentPage";
import { TeachPresentPage } from "./teach-present/TeachPresentPage";
import { StudentPage } from "./teach-student/StudentPage";
import { StudentReplayPage } from "./teach-student/StudentReplayPage";
import { TeachTablesPage } from "./teach-tables/TeachTablesPage";
import { WatchPage } from "./teach-tables/WatchPage";

/** A table's own rules are shown only in a drawer. */
type Drawn = Exclude<keyof Pages, "table-rules">;

/** The component that draws each `kind` of page. */
export const PAGES: { [Kind in Drawn]: ComponentType<{ page: Pages[Kind] }> } = {
  home: HomePage,
  history: HistoryPage,
  game: GamePage,
  review: ReviewPage,
  replay: ReplayPage,
  retry: RetryPage,
  "new-game": NewGamePage,
  problem: ProblemPage,
  "saved-exercise": SavedExercisePage,
  sample: SamplePage,
  lesson: LessonPage,
  learn: LearnPage,
  mistake: MistakePage,
  mistakes: MistakesPage,
  people: PeoplePage,
  rules: RulesPage,
  "rules-summary": SummaryPage,
  "rule-sets": RuleSetsPage,
  "house-rules": HouseRulesPage,
  differences: DifferencesPage,
  difference: DifferencePage,
  "score-sheets": SheetsPage,
  "score-keeper": KeeperPage,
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
  dashboard: DashboardPage,
  "teach-student": StudentPage,
  "teach-replay": StudentReplayPage,
  "teach-assignments": AssignmentsPage,
  "teach-assign": NewAssignmentPage,
  "teach-assignment": AssignmentResultsPage,
  assignment: AssignmentPage,
  "teach-present": TeachPresentPage,
  present: PresentPage,
  "shared-table": SharedTablePage,
  "teach-tables": TeachTablesPage,
  "teach-watch": WatchPage,
};
