/** Where a foe points. A mark follows from what the player can see, and so gives no trap away. */
import {type Cell, pointOf, type Size} from '../../../board/grid.js';
import {type Random, randomFrom, sample} from '../../../board/random.js';
import {columnTiles, rowTiles} from '../../../board/rules/shape.js';
import {type Sight, seen} from '../../../board/rules/sight.js';
import {sightIn} from '../../../room/play.js';
import type {Leap} from '../../../solver/ruled/leaps/leaps.js';
import {cluesOf, meets} from './blow.js';
import {buried, leapsOf, settled} from './board.js';
import {partOf} from './build.js';
import type {Act, Trait} from './ruleset.js';
import {type Game, intentOf} from './scene.js';
import type {Fight, Head, Mark} from './state.js';

type Aim = NonNullable<Act['parry']>;
type Position = {readonly sight: Sight; readonly leaps: readonly Leap[]; readonly random: Random};

/** A line that holds a leap among fewer hidden tiles would all but name it. */
const fewestHidden = 3;
/** Each costs a search of the whole board. */
const burialsTried = 4;
/** A parry is shown from so many moves before its act. */
export const parryNotice = 2;

export function cellsOfMark(size: Size, {kind, index}: Mark): Cell[] {
	if (kind === 'row' || kind === 'column') return (kind === 'row' ? rowTiles : columnTiles)(size, index);
	return kind === 'clue' ? [index] : [];
}

export function isGuard({onMark}: Trait): boolean {
	return onMark?.op === 'times' && onMark.by < 1;
}

function leapsAt({sight, leaps}: Position, mark: Mark | undefined): Leap[] {
	return leaps.filter(leap => leap.cells.some(cell => meets(mark, sight, {cell, leap, length: leap.length})));
}

function hiddenIn({sight}: Position, mark: Mark): number {
	if (mark.kind === 'clue' || mark.kind === 'length') return fewestHidden;
	return Math.min(fewestHidden, cellsOfMark(sight, mark).filter(cell => sight.tiles[cell] === seen.hidden).length);
}

function holds(position: Position, mark: Mark | undefined): mark is Mark {
	return mark !== undefined && leapsAt(position, mark).length > 0 && hiddenIn(position, mark) > 1;
}

function marksOf(sight: Sight, leap: Leap, aim: Aim): Mark[] {
	if (aim === 'length') return [{kind: 'length', index: leap.length}];
	if (aim === 'clue') return cluesOf(leap).map(index => ({kind: 'clue', index}));
	return leap.cells.flatMap((cell): Mark[] => {
		const [x, y] = pointOf(sight, cell);
		return [
			{kind: 'column', index: x},
			{kind: 'row', index: y},
		];
	});
}

/** Marks that hold a leap, the best dilemma first: on an easiest proof, off the longest, and off the leaps at another mark. */
function choices(position: Position, aim: Aim, other: Mark | undefined): Mark[] {
	const {sight, leaps, random} = position;
	const taken = leapsAt(position, other);
	const [shortest, longest] = [leaps[0]?.length, leaps.at(-1)?.length];
	// A length is called to draw the player off the easiest proof instead.
	const obvious = aim === 'length' ? shortest : longest;
	const flawOf = (mark: Mark): number => {
		const held = leapsAt(position, mark);
		const isObvious = shortest !== longest && held.some(({length}) => length === obvious);
		const overlaps = held.some(leap => taken.includes(leap));
		const isHard = aim !== 'length' && held[0]?.length !== shortest;
		const flaws = 2 * Number(overlaps) + Number(isObvious) + Number(isHard) / 4 + held.length / 10;
		return 4 * (fewestHidden - hiddenIn(position, mark)) + flaws;
	};
	const marks = leaps.flatMap(leap => marksOf(sight, leap, aim)).filter(mark => holds(position, mark));
	return sample(random, marks).sort((a, b) => flawOf(a) - flawOf(b));
}

/**
 * Sets a head's marks for the position that it is in; with `isNext`, the foretold mark takes over. A weakness or a parry
 * that is left with no leap moves to where there is one.
 */
export function aim(game: Game, fight: Fight, head: Head, isNext = false): void {
	const {rules, run} = game;
	const play = settled(head);
	const sight = sightIn(play);
	const random = randomFrom(run.seed, 'marks', run.depth, run.floor.at, head.part, sight.tiles);
	const position = {sight, leaps: leapsOf(sight), random};
	const {trait} = partOf(rules, fight.card, head.part);
	if (trait.marks) {
		if (isNext) [head.mark, head.nextMark] = [head.nextMark, undefined];
		const stays = head.mark && (isGuard(trait) || holds(position, head.mark));
		if (!stays) [head.mark] = choices(position, trait.marks, undefined);
		head.nextMark ??= choices(position, trait.marks, head.mark)[0];
	}
	const {kind, parry} = intentOf(game, fight, head);
	if (holds(position, head.parry)) return;
	if (kind === 'bury') {
		const clues = new Set(choices(position, 'clue', head.mark).map(({index}) => index));
		const index = [...clues].slice(0, burialsTried).find(cell => buried(play, cell));
		head.parry = index === undefined ? undefined : {kind: 'clue', index};
	} else if (parry && head.wait <= parryNotice) {
		[head.parry] = choices(position, parry, head.wait === 1 ? head.mark : head.nextMark);
	}
}
