import type {Cell} from '../../../../board/grid.js';
import {playRoom} from '../../../../room/moves.js';
import type {RoomMove} from '../../../../room/turn.js';
import {openedSince} from '../../../../run/model/room.js';
import {isCleared, type Run} from '../../../../run/model/run.js';
import {raising, type Step, told} from '../../../../run/model/turn.js';
import type {Action} from '../../../../run/ruleset/piece.js';
import {counted, listed} from '../../../../text/phrases.js';
import {placeOf, toFloor, withPlays} from '../boards.js';
import {type Puzzle, puzzles} from '../model/state.js';
import {inFloorWords, lightsOf} from './translate.js';

/** A move on the board, which only a room in play takes. */
export function boardAction(verb: string, play: Action['play']): Action {
	return {
		verb,
		options: () => [],
		play: (scene, values) => (isCleared(scene.run, scene.run.room.at) ? 'This room is cleared.' : play(scene, values)),
	};
}

export function tidied(before: Run, after: Run, traps: readonly Cell[], noun: string): Step {
	const opened = openedSince(before.room.board, after.room.board);
	const deeds = [
		...(opened.length > 0 ? [`opened ${counted(opened.length, 'tile')}`] : []),
		...(traps.length > 0 ? [`marked ${counted(traps.length, noun)}`] : []),
	];
	const words = `Tidy ${listed(deeds) || 'marked what the clues show of themselves'}.`;
	return raising({...told(after, words), opened}, {type: 'tidied', opened, traps});
}

/** Makes a move on every board that takes it. */
function onAll(run: Run, move: RoomMove): Run | string {
	const turns = puzzles.of(run.room).map(({play}) => (play.status === 'playing' ? playRoom(play, move) : undefined));
	const after = withPlays(run, (play, index) => turns[index]?.play ?? play);
	return after === run ? (turns.find(turn => turn?.refusal)?.refusal ?? 'That cannot be done here.') : after;
}

function quietly(result: Run | string): Step | string {
	return typeof result === 'string' ? result : told(result);
}

const tidy = boardAction('tidy', ({run, board}) => {
	const after = onAll(run, {type: 'tidy'});
	if (typeof after === 'string') return after;
	const marked = ({room}: Run): Cell[] =>
		puzzles.of(room).flatMap(puzzle => puzzle.play.certain.traps.map(tile => toFloor(board.field, puzzle, tile)));
	const known = marked(run);
	return tidied(
		run,
		after,
		marked(after).filter(cell => !known.includes(cell)),
		'trap',
	);
});

const hint = boardAction('hint', ({run, board}, [cell = 0]) => {
	const all = puzzles.of(run.room);
	const place = placeOf(run.room, cell);
	const live = all.filter(({play}) => play.status === 'playing');
	const puzzle = (live.find(({play}) => play.hint) ?? live.find(other => other === place?.puzzle) ?? live[0]) as Puzzle;
	const turn = playRoom(puzzle.play, {type: 'hint', cell: puzzle === place?.puzzle ? place.tile : 0});
	const event = turn.events.find(other => other.type === 'hinted');
	if (!event) return turn.refusal ?? 'No tile is provably safe.';
	const {kind, text, facts, cell: tile, reason} = event.hint;
	if (kind === 'none') return run.room.runes.length > 0 ? `${text} Probe a rune, or leave.` : text;
	const after = withPlays(run, play => (play === puzzle.play ? turn.play : play));
	return raising(told(after, inFloorWords(board.field, puzzle, text)), {
		type: 'hinted',
		step: event.step,
		lights: lightsOf(board.field, puzzle, facts),
		...(tile !== undefined && {cell: toFloor(board.field, puzzle, tile)}),
		...(reason && {reason}),
	});
});

/** The verbs of the marks on one tile. */
export const markVerbs = {pencil: 'pencil', 'safe?': 'maybe-safe', 'trap?': 'maybe-trap', suspect: 'suspect'} as const;

function markAction(type: keyof typeof markVerbs): Action {
	return boardAction(markVerbs[type], ({run, board}, [cell = -1]) => {
		const place = placeOf(run.room, cell);
		if (!place) return 'There is no tile there to mark.';
		const turn = playRoom(place.puzzle.play, {type, cell: place.tile});
		if (turn.refusal !== undefined) return inFloorWords(board.field, place.puzzle, turn.refusal);
		return raising(told(withPlays(run, (play, index) => (index === place.index ? turn.play : play))), {
			type: 'marked',
			cell,
		});
	});
}

export const trapActions: readonly Action[] = [
	tidy,
	hint,
	...(Object.keys(markVerbs) as (keyof typeof markVerbs)[]).map(markAction),
	boardAction('wipe', ({run}) => quietly(onAll(run, {type: 'wipe'}))),
	boardAction('note', ({run}, [letter = -1, number = null]) => quietly(onAll(run, {type: 'note', letter, number}))),
];
