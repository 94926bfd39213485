import {cellName} from '../board/coordinates.js';
import {type Cell, cellsOf} from '../board/grid.js';
import {pick, type Random, randomFrom, sample} from '../board/random.js';
import {clueOf} from '../board/rules/clue.js';
import {rulesOf} from '../board/rules/combine.js';
import {largestRoomSide, type RuledRoom, readingOf, trapsOf} from '../board/rules/room.js';
import type {Shape, Voice} from '../board/rules/rule.js';
import {maskOf} from '../board/rules/shape.js';
import {sightOf} from '../board/rules/sight.js';
import {flood} from '../solver/ruled/flood.js';
import {findingsOf} from '../solver/ruled/prove.js';
import {ifSettled} from '../solver/ruled/too-hard.js';
import {InputError} from '../text/input-error.js';
import {gradeRoom} from './graded.js';
import {breachIn, falseClueIn, Teller} from './truth.js';

/** A room as someone has written it. What is left out is chosen for them. */
export type WrittenRoom = Shape & {
	readonly rules: readonly string[];
	readonly open: readonly Cell[];
	readonly fog?: readonly Cell[] | undefined;
	/** As in a room, with null for any number that is left out. */
	readonly shown?: RuledRoom['shown'] | undefined;
	/** Of clues whose voice is given and whose number is not. */
	readonly voices?: readonly (Voice | undefined)[] | undefined;
};

/** So many ways to tell the secrets are tried, in search of one that leaps can clear. */
const mostTries = 400;

function faultIn(room: WrittenRoom): string | undefined {
	const {width, height, tiles, open, fog = [], shown = []} = room;
	const {law, fogShare} = rulesOf(room.rules);
	if (Math.max(width, height) > largestRoomSide)
		return `a room is at most ${largestRoomSide}x${largestRoomSide}, and this is ${width}x${height}`;
	if (!tiles.includes('*') || !tiles.includes('.')) return 'a room needs a trap, "*", and a safe tile, "."';
	if (law?.formIsTotal && width !== height) return `a room under ${law.id} is square, and this is ${width}x${height}`;
	const numbered = cellsOf(room).filter(cell => (shown[cell] ?? null) !== null);
	for (const [what, cells] of Object.entries({'is open': open, 'is fogged': fog, 'has a number': numbered})) {
		const cell = cells.find(each => tiles[each] !== '.');
		if (cell !== undefined)
			return `${cellName(room, cell)} ${what}, but it is ${tiles[cell] === '*' ? 'a trap' : 'rock'}`;
	}
	if (fog[0] !== undefined && fogShare === 0)
		return `${cellName(room, fog[0])} is fogged, but fog is not among the rules`;
	return breachIn(room) ?? falseClueIn({...room, shown});
}

/** What the voice would show in each safe tile, with lies and letters drawn as the dealer draws them. */
function drawnClues(room: WrittenRoom, safe: readonly Cell[], fog: readonly Cell[], random: Random): Map<Cell, number> {
	const rules = rulesOf(room.rules);
	const traps = trapsOf(room);
	const truths = safe.map(cell => {
		const {tiles, form} = readingOf(rules, room, cell);
		const measure = rules.voice.measure(form, maskOf(tiles, traps));
		return {cell, measure, most: tiles.length, isFogged: fog.includes(cell)};
	});
	const codes = rules.voice.disguise?.(room, random)(truths) ?? truths.map(({measure}) => measure);
	return new Map(safe.map((cell, index) => [cell, codes[index] as number]));
}

/** One way to fill in what is left out. It keeps most of `like`, so that a search can climb. */
function completed(room: WrittenRoom, random: Random, fogShare: number, like?: RuledRoom): RuledRoom {
	const {width, height, tiles, shown: given = []} = room;
	const {ids, voice} = rulesOf(room.rules);
	const safe = cellsOf(room).filter(cell => tiles[cell] === '.');
	const kept = (like?.fog ?? []).filter(() => random.below(6) > 0);
	const fog = room.fog ?? [...new Set([...kept, ...sample(random, safe)])].slice(0, Math.ceil(safe.length * fogShare));
	const drawn = drawnClues(room, safe, fog, random);
	const shown = cellsOf(room).map(cell => given[cell] ?? null);
	const teller = new Teller(room);
	falseClueIn({...room, shown}, teller);
	const blanks = sample(random, safe).filter(cell => shown[cell] === null);
	for (const cell of blanks) {
		const own = room.voices?.[cell];
		const choices = teller.choices(cell).filter(code => !own || clueOf(voice, code).voice === own);
		const wishes = [!voice.secret && random.below(8) > 0 ? like?.shown[cell] : undefined, drawn.get(cell)];
		const mustLie = cell === blanks.at(-1) && teller.lacksItsLie;
		const wished = choices.find(code => code === wishes[0]) ?? choices.find(code => code === wishes[1]);
		const code = mustLie ? (choices[1] as number) : (wished ?? (own ? pick(random, choices) : (choices[0] as number)));
		teller.tell(cell, code);
		shown[cell] = code;
	}
	if (teller.lacksItsLie) throw new InputError(`every clue is true, which breaks the rule ${voice.id}`);
	const inOrder = (cells: readonly Cell[]): Cell[] => [...new Set(cells)].sort((a, b) => a - b);
	const laid = {width, height, rules: ids, tiles, shown, fog: inOrder(fog), lights: inOrder(room.open)};
	return {...laid, open: inOrder(flood(laid, room.open))};
}

/** How many tiles are open once leaps have opened all that they can. */
function reachIn(room: RuledRoom): number {
	const open = [...room.open];
	for (;;) {
		const {safe} = findingsOf(sightOf(room, open), 'leap');
		if (safe.length === 0) return open.length;
		open.push(...safe);
	}
}

/**
 * The room that was written, and always the same one. Lies, letters, voices and fog that were left out are chosen to make
 * it fair, as far as a short search can. Throws an InputError with a clause that names the tile at fault.
 */
export function roomFrom(written: WrittenRoom): RuledRoom {
	const fault = faultIn(written);
	if (fault) throw new InputError(fault);
	const {ids, voice, fogShare} = rulesOf(written.rules);
	const safe = cellsOf(written).filter(cell => written.tiles[cell] === '.');
	const hasFreeClues = voice.disguise !== undefined && safe.some(cell => (written.shown?.[cell] ?? null) === null);
	const hasFreeFog = fogShare > 0 && written.fog === undefined;
	const random = randomFrom('written', ids.join('+'), written.width, written.tiles);
	let best = completed(written, random, fogShare);
	if (!hasFreeClues && !hasFreeFog) return best;
	let reach = reachIn(best);
	// Fog can only hinder, so without it the search knows when to stop.
	const goal = hasFreeClues ? safe.length : reachIn({...best, fog: []});
	for (let left = mostTries; left > 0 && reach < goal; left--) {
		// The fog thins as the tries run out, and the last quarter have none.
		const next = completed(written, random, fogShare * Math.max(0, (left / mostTries - 0.25) / 0.75), best);
		const nextReach = reachIn(next);
		if (nextReach >= reach) [best, reach] = [next, nextReach];
	}
	return hasFreeFog && !ifSettled(() => gradeRoom(best))?.isFair
		? completed({...written, shown: best.shown, fog: []}, random, 0)
		: best;
}
