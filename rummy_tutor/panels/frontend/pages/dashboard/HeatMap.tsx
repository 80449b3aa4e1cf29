import { Link } from "../../ui/Link";
import type { DashboardData, HeatRow } from "../../wire";

/** A row for each student: where they are, and a cell for each skill. */
export function HeatMap({ page: { students, skills, levels = [] } }: { page: DashboardData }) {
  const cell = (value: HeatRow["cells"][number], at: number) =>
    value ? (
      <td
        key={at}
        data-level={levels[value[1]]}
        title={`${skills[at]?.title}: ${levels[value[1]]}`}
      >
        {value[0]}
        <span class="rt-visually-hidden">%, {levels[value[1]]}</span>
      </td>
    ) : (
      <td key={at} data-level={levels[0]} />
    );
  return (
    <section class="rt-panel rt-heat" aria-label="Students by skills">
      <div class="rt-grid-scroll">
        <table>
          <thead>
            <tr>
              <th scope="col">Student</th>
              <th scope="col">Where</th>
              {skills.map(({ title }) => (
                <th key={title} scope="col" class="rt-heat-skill">
                  <span>{title}</span>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {skills.length > 0 && (
              <tr class="rt-heat-average">
                <th scope="row">Class average</th>
                <td />
                {skills.map(({ average }, at) => cell(average, at))}
              </tr>
            )}
            {students.map((student) => (
              <tr key={student.id} data-here={student.here || undefined}>
                <th scope="row">
                  <Link to={`teach/student/${student.id}`} class="rt-name-link">
                    {student.name}
                  </Link>
                  {student.here && <span class="rt-visually-hidden">, here</span>}
                </th>
                <Where student={student} />
                {student.cells.map(cell)}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p class="rt-heat-key">
        {levels.slice(1).map((level) => (
          <span key={level} data-level={level}>
            {level}
          </span>
        ))}
        {skills.length > 0
          ? "Per cent right first time, over each skill’s latest exercises. Mastery takes several."
          : "A column for each skill appears as soon as someone answers an exercise."}
      </p>
    </section>
  );
}

function Where({ student: { place, hand, stuck } }: { student: HeatRow }) {
  return (
    <td class="rt-heat-where" title={place}>
      {hand && <b data-flag="hand">Hand up</b>}
      {stuck && <b data-flag="stuck">Stuck</b>}
      {place}
    </td>
  );
}
