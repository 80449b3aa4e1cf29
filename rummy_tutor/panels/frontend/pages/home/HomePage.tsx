import "./home.css";
import { Link } from "../../ui/Link";
import { Hero } from "./Hero";
import type { GameOffers, HomeData, Offer } from "./types";
import { Unfinished } from "./Unfinished";

export function HomePage({ page }: { page: HomeData }) {
  return (
    <div class="rt-column rt-homepage">
      <Hero firstStep={page.first_step} />
      {page.unfinished.length > 0 && <Unfinished games={page.unfinished} />}
      <div class="rt-home-grid">
        {page.games.map((game) => (
          <Game key={game.title} game={game} />
        ))}
      </div>
      <div class="rt-home-grid rt-home-tiles">
        {page.offers.map((offer) => (
          <OfferLink key={offer.address} offer={offer} />
        ))}
      </div>
    </div>
  );
}

function Game({ game }: { game: GameOffers }) {
  return (
    <section class="rt-panel rt-home-game">
      <h2>{game.title}</h2>
      <p>{game.facts.join(" · ")}</p>
      <ol>
        {game.steps.map((step) => (
          <li key={step.address}>
            <OfferLink offer={step} label={`${step.title}: ${game.short_title}`} />
          </li>
        ))}
      </ol>
    </section>
  );
}

function OfferLink({ offer, label }: { offer: Offer; label?: string }) {
  return (
    <Link to={offer.address} class="rt-home-offer" aria-label={label}>
      <strong>{offer.title}</strong> <span>{offer.text}</span>
    </Link>
  );
}
