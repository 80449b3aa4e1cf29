import { Link } from "../../ui/Link";
import { Facts, StatusTag } from "./parts";
import type { Standing, Summary } from "./types";

type Own = Summary & Standing;

/** The section of a student's class page. */
export function OwnAssignments({ data }: { data: { to_do: Own[]; past: Own[] } }) {
  return (
    <section class="rt-panel">
      <h2>Assignments</h2>
      <ul class="rt-assignment-list">
        {[...data.to_do, ...data.past].map((each) => (
          <li key={each.id}>
            <div>
              <Link to={`assignment/${each.id}`}>{each.title}</Link>
              <Facts assignment={each} />
            </div>
            <span>
              {each.status === "started" && each.exercises > 0 && (
                <small>{`${each.right} of ${each.exercises} `}</small>
              )}
              <StatusTag standing={{ ...each, overdue: each.overdue && !each.closed }} />
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}
