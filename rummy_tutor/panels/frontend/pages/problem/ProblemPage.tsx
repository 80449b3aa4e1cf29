import "./problem.css";
import type { Page, Problem } from "../../shell/page";
import { Link } from "../../ui/Link";

export function ProblemPage({ page }: { page: Page & { problem: Problem } }) {
  return <ProblemView title={page.title} message={page.problem.message} />;
}

export function ProblemView({ title, message }: { title: string; message: string }) {
  return (
    <div class="rt-column">
      <div class="rt-panel rt-problem">
        <h1>{title}</h1>
        <p role="alert">{message}</p>
        <Link to="" variant="primary">
          Go to the home page
        </Link>
      </div>
    </div>
  );
}
