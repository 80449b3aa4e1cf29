import { Link } from "../../ui/Link";
import type { PathDrillData } from "../../wire";
import { DrillView } from "../drill/DrillView";
import { Stages } from "./Stages";

export function PathDrillPage({ page }: { page: PathDrillData }) {
  const back = (
    <Link to={page.back} variant="plain">
      Back
    </Link>
  );
  return (
    <DrillView page={page} aside={back}>
      <div class="rt-drill-top">
        <Stages page={page} />
        <span class="rt-step-eyebrow">{page.place}</span>
      </div>
    </DrillView>
  );
}
