import {type Cell, cellsOf, type Size} from '../board/grid.js';
import {clueOf} from '../board/rules/clue.js';
import {rulesOf} from '../board/rules/combine.js';
import {readingOf, secretsOf} from '../board/rules/room.js';
import {isDark, rock} from '../board/rules/shape.js';
import {type Sight, seen} from '../board/rules/sight.js';
import {
	colouredBy,
	coveredBy,
	type DigCounts,
	type PencilColour,
	pencilColours,
	type RoomPlay,
	roomCovers,
	sightIn,
} from './play.js';

export type RoomTileState =
	| keyof typeof roomCovers
	| 'rock'
	/** Open, with its number hidden. */
	| 'fogged'
	| 'certain-safe'
	| 'certain-trap'
	/** The last three appear only in a room that is lost. */
	| 'struck'
	| 'trap'
	| 'wrong-flag';

export type RoomTile = {
	readonly state: RoomTileState;
	/** What an open tile shows, as a number and as it is written. A sum can have two digits. */
	readonly shown?: number;
	readonly label?: string;
	/** The number that its letter has in the key, for certain or by the player's note. */
	readonly deciphered?: number;
	/** Whether the player suspects this clue of being the false one, or it is known to be. */
	readonly falseClue?: 'suspected' | 'certain';
	/** Where one clue is false: this one is known to be true. */
	readonly isTrusted?: boolean;
	/** The tiles that its clue reads. Empty where it shows none. */
	readonly reads: readonly Cell[];
	/** The pencil's colours on a tile that is still undecided. */
	readonly colours?: readonly PencilColour[];
	/** Only where the rules tell dark from light. */
	readonly shade?: 'dark' | 'light';
};

export type KeyEntry = {
	/** As a "note" move names it. */
	readonly letter: number;
	readonly label: string;
	readonly isOnBoard: boolean;
	readonly note: number | null;
	/** The numbers that the game has not ruled out. */
	readonly possible: readonly number[];
};

/** All that a screen or a bot needs. Until the room is over it holds nothing that the player has not seen. */
export type RoomPlayView = Size & {
	readonly rules: readonly {readonly id: string; readonly name: string; readonly line: string}[];
	/** A sentence for each mark by which a clue shows its own voice. */
	readonly legend: readonly string[];
	readonly status: RoomPlay['status'];
	readonly tiles: readonly RoomTile[];
	/** Traps less flags, the certain ones included. */
	readonly trapsLeft: number;
	readonly joinsEdges: boolean;
	/** Whether tiles are hexagons, with odd rows half a tile to the right. */
	readonly isHexagonal: boolean;
	/** Null where a total is not on show. */
	readonly rowTotals: readonly (number | null)[];
	readonly columnTotals: readonly (number | null)[];
	/** Empty where the room has no key. */
	readonly key: readonly KeyEntry[];
	/** Whether one clue is false, so that a "suspect" move can mark it. */
	readonly hasFalseClue: boolean;
	readonly digs: DigCounts;
	/** The same knowledge, as the solver takes it. */
	readonly sight: Sight;
};

function stateOf(play: RoomPlay, sight: Sight, cell: Cell): RoomTileState {
	const {room, status, cover} = play;
	const tile = sight.tiles[cell];
	if (tile === rock) return 'rock';
	if (tile === seen.open) return sight.shown[cell] === null ? 'fogged' : 'open';
	if (tile === seen.trap || status === 'won') return 'certain-trap';
	if (tile === seen.safe) return 'certain-safe';
	if (status === 'lost') {
		const isTrap = play.layout?.includes(cell) ?? room.tiles[cell] === '*';
		if (cover[cell] === roomCovers.flag) return isTrap ? 'flag' : 'wrong-flag';
		if (isTrap) return cell === play.struck ? 'struck' : 'trap';
	}
	const marks = Object.keys(roomCovers) as (keyof typeof roomCovers)[];
	return marks.find(mark => roomCovers[mark] === cover[cell]) ?? 'hidden';
}

export function viewOfRoom(play: RoomPlay): RoomPlayView {
	const sight = sightIn(play);
	const rules = rulesOf(sight.rules);
	const {secret, isChequered, label = String} = rules.voice;
	// The room's own secrets need not fit a layout that is only supposed.
	const truths = play.status === 'playing' || play.layout ? undefined : secretsOf(play.room);
	const valuesOf = (unknown: number): readonly number[] => {
		const truth = truths?.get(unknown);
		if (truth !== undefined) return [truth];
		const marked = sight.secrets.find(each => each.unknown === unknown);
		return marked?.values ?? Array.from({length: secret?.values ?? 0}, (_, value) => value);
	};
	const key = Array.from({length: secret?.aid === 'key' ? secret.unknowns(sight) : 0}, (_, letter) => ({
		letter,
		label: label(letter),
		isOnBoard: sight.shown.includes(letter),
		note: play.notes[letter] ?? null,
		possible: valuesOf(letter),
	}));

	const secretAt = (cell: Cell, shown: number): Partial<RoomTile> => {
		if (!secret) return {};
		const [value, other] = valuesOf(secret.unknownOf(cell, shown));
		const certain = other === undefined ? value : undefined;
		const deciphered = certain ?? play.notes[shown] ?? undefined;
		if (secret.aid === 'key') return deciphered === undefined ? {} : {deciphered};
		if (certain !== undefined && secret.exclusive.includes(certain)) return {falseClue: 'certain'};
		return {isTrusted: certain !== undefined, ...(play.suspect === cell && {falseClue: 'suspected'})};
	};
	const tiles = cellsOf(sight).map((cell): RoomTile => {
		const shown = sight.shown[cell] ?? null;
		const shade =
			isChequered && sight.tiles[cell] !== rock ? ({shade: isDark(sight, cell) ? 'dark' : 'light'} as const) : {};
		const tile = {state: stateOf(play, sight, cell), reads: [], ...shade};
		const colours =
			play.status === 'playing' ? pencilColours.filter(colour => colouredBy(play, colour).includes(cell)) : [];
		if (shown === null) return colours.length > 0 ? {...tile, colours} : tile;
		return {
			...tile,
			shown: clueOf(rules.voice, shown).shown,
			label: label(shown),
			reads: readingOf(rules, sight, cell).tiles,
			...secretAt(cell, shown),
		};
	});

	const {width, height, rowTotals, columnTotals, trapCount} = sight;
	const flags = coveredBy(play, 'flag').length + play.certain.traps.length;
	return {
		...{width, height, tiles, rowTotals, columnTotals, key, sight},
		rules: rules.all.map(({id, name, line}) => ({id, name, line})),
		legend: rules.voice.legend?.map(([mark, {gist}]) => `${mark}: ${gist}.`) ?? [],
		status: play.status,
		trapsLeft: play.status === 'won' ? 0 : trapCount - flags,
		joinsEdges: rules.reach.joinsEdges ?? false,
		isHexagonal: rules.reach.isHexagonal ?? false,
		hasFalseClue: secret?.aid === 'suspect',
		digs: play.digs,
	};
}
