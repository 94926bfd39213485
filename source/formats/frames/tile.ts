import {printable} from '../../text/printable.js';

// biome-ignore format: a list of words.
const states = ['hidden', 'question', 'flag', 'proven', 'open', 'fog', 'blown', 'rock', 'veiled', 'wall', 'door', 'doorway'] as const;

// biome-ignore format: a list of words.
const roles = [
	'dark', 'light', 'joined', 'over-door', 'rune', 'stairs', 'slain', 'visited', 'pencil-safe', 'pencil-trap', 'safe', 'spent',
	'trusted', 'suspect', 'false-clue', 'mine', 'wrong', 'found', 'counted', 'counted-afar', 'aimed', 'pressed', 'odds',
	'far-odds', 'needless-guess', 'fact', 'shown-safe', 'shown-mine', 'shown-doubtful', 'fresh', 'weak', 'guarded', 'parry', 'threatened', 'upcoming',
	'pencil-yellow', 'pencil-cyan', 'pencil-magenta',
] as const;

const sides = ['N', 'E', 'S', 'W'] as const;

/** A view's tile must fit this, so the type checker asks for a new state or role to be listed above. */
export type Tile = {
	readonly state: (typeof states)[number];
	readonly text: string;
	readonly value?: number | undefined;
	readonly roles: readonly (typeof roles)[number][];
	readonly links?: readonly (typeof sides)[number][] | undefined;
};

/** State, value, roles, links and text, as in "hidden" or "open,3,spent fact,,3". */
export function tileText(tile: Tile): string {
	const marks = [tile.state, tile.value, tile.roles.join(' '), tile.links?.join(' ')].join();
	return tile.text === '' ? marks.replace(/,+$/, '') : `${marks},${tile.text}`;
}

function among<Word extends string>(known: readonly Word[], words = ''): Word[] {
	return words.split(' ').filter((word): word is Word => known.includes(word as Word));
}

export function tileFrom(stored: string): Tile {
	const [state, value = '', roleWords, links, ...text] = stored.split(',');
	return {
		state: among(states, state)[0] ?? 'hidden',
		text: printable(text.join()).slice(0, 4),
		value: /^\d{1,4}$/.test(value) ? Number(value) : undefined,
		roles: among(roles, roleWords),
		...(links && {links: among(sides, links)}),
	};
}
