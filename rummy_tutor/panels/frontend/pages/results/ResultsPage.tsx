import "./results.css";
import { useState } from "preact/hooks";
import { TeacherFrame } from "../../classroom/TeacherFrame";
import { saveFile } from "../../shell/download";
import { useTutor } from "../../shell/tutor";
import { Button } from "../../ui/Button";
import type { Download, Page, ResultsData, ResultsSheet } from "../../wire";

type Cell = ResultsSheet["rows"][number][number];

export function ResultsPage({ page }: { page: ResultsData }) {
  const { tell, go, announce } = useTutor();
  const download = async (rows: "students" | "attempts") => {
    const { file } = await tell<Page & Partial<Download>>(page.address, "download", { rows });
    if (file) saveFile(file, "text/csv");
  };
  const refresh = () => go(page.address).then(() => announce("The results are up to date."));
  return (
    <TeacherFrame page={page}>
      <div class="rt-marks-head">
        <h1>Results</h1>
        <Button variant="quiet" onClick={refresh}>
          Refresh
        </Button>
        <Button onClick={() => download("attempts")}>Every answer as CSV</Button>
        <Button variant="primary" onClick={() => download("students")}>
          Download as CSV
        </Button>
      </div>
      {page.sheet ? (
        <>
          <p class="rt-marks-note">
            “Right first time” counts exercises passed at the first attempt, with no hint or
            solution shown. Moves in games are not exercises. Choose a heading to sort by it.
          </p>
          <SortedTable sheet={page.sheet} />
        </>
      ) : (
        <p class="rt-panel">Results are hidden while the projector switch is on.</p>
      )}
    </TeacherFrame>
  );
}

const headingOf = (column: string) =>
  /^[a-z_]+$/.test(column)
    ? column.charAt(0).toUpperCase() + column.slice(1).replaceAll("_", " ")
    : column;

const compare = (one?: Cell, other?: Cell) =>
  typeof one === "number" && typeof other === "number"
    ? one - other
    : String(one ?? "").localeCompare(String(other ?? ""), undefined, { numeric: true });

function SortedTable({ sheet }: { sheet: ResultsSheet }) {
  const [[by, way], setOrder] = useState<[number, number]>([0, 1]);
  const rows = [...sheet.rows].sort((one, other) => way * compare(one[by], other[by]));
  const direction = way > 0 ? "ascending" : "descending";
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: so that the keyboard can scroll it
    <section class="rt-panel rt-marks" aria-label="Results by student" tabIndex={0}>
      <table>
        <thead>
          <tr>
            {sheet.columns.map((column, at) => (
              <th key={column} scope="col" aria-sort={at === by ? direction : undefined}>
                <button type="button" onClick={() => setOrder([at, at === by ? -way : 1])}>
                  {headingOf(column)}
                </button>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([name, ...cells]) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              {cells.map((cell, at) => (
                <td key={at}>{cell ?? "–"}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
