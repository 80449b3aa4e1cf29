/** How the learner has ordered the hand and staged it into slots. Presentation only: no rules. */
import { type CardName, JOKER, RANKS, rankOf, suitOf } from "../cards/names";

export type Sort = "suit" | "rank" | "manual";

export interface Item {
  /** Tells twins apart, and keeps a card's button in place while others come and go. */
  id: number;
  card: CardName;
  slot: number | null;
}

export interface Arrangement {
  sort: Sort;
  items: Item[];
  /** For each slot, how many of its spare jokers stand at the low end. */
  lowJokers: Record<number, number>;
}

const ALTERNATING_COLOURS = "SHCD";
const ACE = RANKS.length - 1;
const rankIndex = (card: CardName) => RANKS.indexOf(rankOf(card));

function sortKey(card: CardName, sort: Sort): number {
  if (card === JOKER) return 1000;
  const suit = ALTERNATING_COLOURS.indexOf(suitOf(card));
  return sort === "suit" ? suit * 16 + rankIndex(card) : rankIndex(card) * 4 + suit;
}

export function sorted(arrangement: Arrangement, sort: Sort): Arrangement {
  const items = [...arrangement.items];
  if (sort !== "manual") items.sort((a, b) => sortKey(a.card, sort) - sortKey(b.card, sort));
  return { ...arrangement, sort, items };
}

/** Follows the real hand. Of two twins, the one just `played` leaves, else the unstaged one. */
export function reconciled(
  arrangement: Arrangement,
  hand: CardName[],
  played: number[],
): Arrangement {
  const urgeToLeave = (item: Item) => (played.includes(item.id) ? 2 : item.slot === null ? 1 : 0);
  const unmatched = [...hand];
  const kept = new Set<Item>();
  for (const item of [...arrangement.items].sort((a, b) => urgeToLeave(a) - urgeToLeave(b))) {
    const at = unmatched.indexOf(item.card);
    if (at < 0) continue;
    unmatched.splice(at, 1);
    kept.add(item);
  }
  if (unmatched.length === 0 && kept.size === arrangement.items.length) return arrangement;
  const firstId = Math.max(0, ...arrangement.items.map((item) => item.id)) + 1;
  const arrivals = unmatched.map((card, at) => ({ id: firstId + at, card, slot: null }));
  const items = [...arrangement.items.filter((item) => kept.has(item)), ...arrivals];
  return sorted({ ...arrangement, items }, arrangement.sort);
}

export function staged(arrangement: Arrangement, ids: number[], slot: number | null): Arrangement {
  const items = arrangement.items.map((item) => (ids.includes(item.id) ? { ...item, slot } : item));
  return { ...arrangement, items };
}

/** Moves cards past `target`: after it when they come from its left, else before it. */
export function moved(arrangement: Arrangement, ids: number[], target: number): Arrangement {
  const { items } = arrangement;
  if (ids.includes(target)) return arrangement;
  const fromLeft =
    items.findIndex((item) => ids.includes(item.id)) <
    items.findIndex((item) => item.id === target);
  const rest = items.filter((item) => !ids.includes(item.id));
  const at = rest.findIndex((item) => item.id === target) + (fromLeft ? 1 : 0);
  rest.splice(at, 0, ...items.filter((item) => ids.includes(item.id)));
  return { ...arrangement, sort: "manual", items: rest };
}

export interface Lineup {
  items: Item[];
  /** Jokers that fill no gap between different ranks, and so could stand at either end. */
  spareJokers: number;
}

/** A slot's cards as a person would lay them out: rising, with jokers in the gaps. */
export function lineup(arrangement: Arrangement, slot: number): Lineup {
  const inSlot = arrangement.items.filter((item) => item.slot === slot);
  const jokers = inSlot.filter((item) => item.card === JOKER);
  const real = inSlot.filter((item) => item.card !== JOKER);
  const others = real.map((item) => rankIndex(item.card)).filter((rank) => rank !== ACE);
  const aceIsNearerLow = others.length > 0 && Math.max(...others) + 1 < ACE - Math.min(...others);
  const height = ({ card }: Item) =>
    aceIsNearerLow && rankIndex(card) === ACE ? -1 : rankIndex(card);
  real.sort((a, b) => height(a) - height(b));

  const items = real.flatMap((item, at) => {
    const below = real[at - 1];
    return [...jokers.splice(0, below ? Math.max(0, height(item) - height(below) - 1) : 0), item];
  });
  const heights = new Set(real.map(height));
  if (heights.size < real.length || real.length === 0)
    return { items: [...items, ...jokers], spareJokers: 0 };
  const roomAbove = ACE - Math.max(...heights);
  const low = Math.max(
    (arrangement.lowJokers[slot] ?? 0) % (jokers.length + 1),
    jokers.length - roomAbove,
  );
  return {
    items: [...jokers.slice(0, low), ...items, ...jokers.slice(low)],
    spareJokers: roomAbove > 0 ? jokers.length : 0,
  };
}
