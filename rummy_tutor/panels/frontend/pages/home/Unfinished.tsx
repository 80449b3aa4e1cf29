import { useState } from "preact/hooks";
import { useTutor } from "../../shell/tutor";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Link } from "../../ui/Link";
import type { UnfinishedGame } from "../../wire";

const when = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });
const nameOf = (game: UnfinishedGame) => `${game.title}, round ${game.round}`;

export function Unfinished({ games }: { games: UnfinishedGame[] }) {
  const { act, announce } = useTutor();
  const [doomed, setDoomed] = useState<UnfinishedGame | null>(null);
  const giveUp = async (game: UnfinishedGame) => {
    setDoomed(null);
    const { refusal } = await act("give_up", { table: game.id });
    if (!refusal) announce(`${nameOf(game)} is deleted.`);
  };
  return (
    <section class="rt-panel rt-home-unfinished">
      <h2>Your unfinished games</h2>
      <ul>
        {games.map((game) => (
          <li key={game.id}>
            <p>
              <strong>{nameOf(game)}</strong>
              <span>Last played {when.format(game.updated * 1000)}</span>
            </p>
            <Button
              variant="quiet"
              aria-label={`Delete ${nameOf(game)}`}
              onClick={() => setDoomed(game)}
            >
              Delete
            </Button>
            <Link to={game.address} variant="primary" aria-label={`Resume ${nameOf(game)}`}>
              Resume
            </Link>
          </li>
        ))}
      </ul>
      {doomed && (
        <Dialog title="Delete this game?" onClose={() => setDoomed(null)}>
          <p>{nameOf(doomed)} will be gone for good.</p>
          <div class="rt-home-choice">
            <Button onClick={() => setDoomed(null)}>Keep it</Button>
            <Button variant="primary" onClick={() => giveUp(doomed)}>
              Delete it
            </Button>
          </div>
        </Dialog>
      )}
    </section>
  );
}
