import { Link } from "../../ui/Link";
import { Reference, type ReferenceData } from "./Reference";

interface RulesData extends ReferenceData {
  at: string;
  game: string;
  games: { title: string; address: string; current: boolean }[];
}

export function RulesPage({ page }: { page: RulesData }) {
  return (
    <div class="rt-column rt-rules">
      <h1>{page.title}</h1>
      <nav aria-label="Related pages">
        <Link to={`sample/${page.game}`} variant="primary">
          Follow a sample round
        </Link>
        {page.games
          .filter((game) => !game.current)
          .map((game) => (
            <Link key={game.address} to={game.address} variant="plain">
              Rules of {game.title}
            </Link>
          ))}
      </nav>
      <Reference key={page.game} data={page} at={page.at} />
    </div>
  );
}
