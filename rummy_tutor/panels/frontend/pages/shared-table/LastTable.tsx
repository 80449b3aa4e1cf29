import "./shared-table.css";
import { Link } from "../../ui/Link";

/** From service/student/table_call.py. */
interface Data {
  address: string;
  number: number;
  game: string;
  over: boolean;
}

export function LastTable({ data }: { data: Data }) {
  return (
    <section class="rt-panel rt-shared-last">
      <h2>{data.over ? "Your last table" : "Your table is parked"}</h2>
      <p>
        Table {data.number}: {data.game}. {!data.over && "It goes on when your teacher says."}
      </p>
      <Link to={data.address} variant="plain">
        {data.over ? "See the result" : "Look at it"}
      </Link>
    </section>
  );
}
