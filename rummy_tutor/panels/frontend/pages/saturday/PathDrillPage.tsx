import { Link } from "../../ui/Link";
import { type DrillData, DrillView } from "../drill/DrillView";
import { type PathData, Stages } from "./Stages";

interface PathDrillData extends PathData, DrillData {
  place: string;
  back: string;
}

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
