import { useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Link } from "../../ui/Link";
import type { DrillPageData } from "../../wire";
import { DrillView } from "./DrillView";
import { Tabs } from "./Tabs";

export function DrillPage({ page }: { page: DrillPageData }) {
  const [choosingAt, setChoosingAt] = useState("");
  const change = (
    <Button aria-haspopup="dialog" onClick={() => setChoosingAt(page.address)}>
      Other drills
    </Button>
  );
  return (
    <>
      <DrillView page={page} aside={change}>
        <div class="rt-drill-top">
          <Tabs label="Difficulty" tabs={page.difficulties} />
          <span class="rt-step-eyebrow">{page.solved} solved</span>
        </div>
      </DrillView>
      {choosingAt === page.address && (
        <Dialog title="Practise this round" onClose={() => setChoosingAt("")}>
          <div class="rt-drill-menu">
            {page.kinds.map(({ address, label }) => (
              <Link key={address} to={address} variant="plain">
                {label}
              </Link>
            ))}
            <Link to={page.play} variant="primary">
              Play this round
            </Link>
            <Link to={page.room} variant="quiet">
              All the rounds
            </Link>
          </div>
        </Dialog>
      )}
    </>
  );
}
