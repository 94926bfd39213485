import type {RoomKind} from '../rules/index.js';
export const roomRules: Readonly<Record<RoomKind, string>> = {
	hall: 'A fight, for gold.',
	champion: 'A harder fight, which leaves a relic.',
	shop: 'It sells relics, a heart and tomes that add damage, and buys relics.',
	shrine: 'It offers a rest, or a pact: a handicap with a reward.',
	den: 'A guardian holds them.',
};

export const roomLetters: Readonly<Record<RoomKind, string>> = {
	hall: 'H',
	champion: 'C',
	shop: '$',
	shrine: '_',
	den: '>',
};

/** The pictures of who keeps a room that has no foe. */
export const keepers: Readonly<Partial<Record<RoomKind, string>>> = {shop: 'merchant', shrine: 'shrine'};
