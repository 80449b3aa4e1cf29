import "./student.css";
import { TeacherFrame } from "../../classroom/TeacherFrame";
import { Link } from "../../ui/Link";
import type { HiddenWorkData, Page, StudentData } from "../../wire";

const WHEN = new Intl.DateTimeFormat("en-GB", {
  day: "numeric",
  month: "short",
  hour: "2-digit",
  minute: "2-digit",
});
export const when = (seconds: number) => WHEN.format(seconds * 1000);

export function HiddenWork({ page }: { page: Page }) {
  return (
    <TeacherFrame page={page}>
      <h1>{page.title}</h1>
      <p class="rt-panel">This is hidden while the projector switch is on.</p>
    </TeacherFrame>
  );
}

export function StudentPage({ page }: { page: StudentData | HiddenWorkData }) {
  if ("hidden" in page) return <HiddenWork page={page} />;
  return (
    <TeacherFrame page={page}>
      <h1 class="rt-student-name">{page.name}</h1>
      {page.games.length > 0 && (
        <section class="rt-panel rt-student-work">
          <h2>Latest games</h2>
          <ul>
            {page.games.map(({ address, title, is_over, time }) => (
              <li key={address}>
                <Link to={address}>{title}</Link> {when(time)}
                {!is_over && ", unfinished"}
              </li>
            ))}
          </ul>
        </section>
      )}
      <section class="rt-panel rt-student-work">
        <h2>{page.count === 1 ? "1 attempt" : `${page.count} attempts`}</h2>
        {page.attempts.length > 0 && <Attempts attempts={page.attempts} />}
        <p>
          {page.newer && <Link to={page.newer}>Newer</Link>}{" "}
          {page.older && <Link to={page.older}>Older</Link>}
        </p>
      </section>
    </TeacherFrame>
  );
}

function Attempts({ attempts }: Pick<StudentData, "attempts">) {
  return (
    <div class="rt-grid-scroll">
      <table class="rt-grid">
        <thead>
          <tr>
            {["Exercise (choose one to replay it)", "When", "Try", "Result", "Help"].map((name) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {attempts.map((each) => (
            <tr key={each.address}>
              <td>
                <Link to={each.address}>{each.exercise}</Link>
              </td>
              <td>{when(each.time)}</td>
              <td>{each.is_first ? "First" : "Again"}</td>
              <td data-passed={String(each.passed)}>
                {each.passed ? "✓" : "✗"} {each.outcome}
              </td>
              <td>{each.help}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
