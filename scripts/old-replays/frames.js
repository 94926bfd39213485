// Runs inside the source of release ecdb568, and imports only from that: see index.js.
import {delveSummaryOf} from './source/content/delve/index.js';
import {arrivalIn, deathProofOf, openingMessages, replayTurns, startRun} from './source/content/runs.js';
import {cursorAfter, footholdIn, litByDeath, litByTurn, wordsOf} from './source/state/delve/answer.js';
import {delveBoard} from './source/views/delve/board.js';
import {floorOf, outlookOf} from './source/views/delve/map.js';
import {delveView} from './source/views/delve/room-view.js';
import {windowOn} from './source/views/play/board-view.js';
import {withProof} from './source/views/play/marks.js';
import {knownOf} from './source/views/run/map.js';
import {roomBoard} from './source/views/run/room-board.js';
import {roomView} from './source/views/run/room-view.js';

const state = {terminal: {width: 80, height: 24}};
const spans = texts => texts.map(text => ({text}));

function deathWords(run, proof) {
	return [
		{text: `Game over: killed by ${run.cause}.`, tone: 'red', strong: true},
		...spans(proof ? [proof.sentence] : []),
	];
}

const delve = {
	cursor: (run, move, turn, cursor) => (turn ? cursorAfter(move, turn, cursor) : footholdIn(run)),
	shown(run, turn, cursor) {
		const summary = run.status === 'alive' ? undefined : delveSummaryOf(run);
		const isDead = run.status === 'dead';
		const screen = isDead ? litByDeath(run, summary) : turn ? litByTurn(turn) : {};
		const words = turn ? wordsOf(turn) : spans(openingMessages(run).slice(0, 1));
		return {
			view: delveView(state, screen, run),
			speech: isDead ? deathWords(run, summary.deathProof) : summary ? spans([summary.epitaph]) : words,
			board: delveBoard(run, cursor, screen),
			hint: screen.hint,
			map: {...floorOf(run), outlook: outlookOf(run)},
		};
	},
};

const dungeon = {
	cursor: (run, move, turn, cursor) =>
		turn ? (turn.arrival ?? turn.hint?.cell ?? move.cell ?? cursor) : arrivalIn(run.room),
	shown(run, turn, cursor) {
		const proof = run.status === 'dead' ? deathProofOf(run) : turn?.hint;
		const screen = {play: {}, ending: [], hint: proof && {...proof, isTold: true}};
		return {
			view: roomView(state, screen, run),
			speech: run.status === 'dead' ? deathWords(run, proof) : spans(turn?.messages ?? openingMessages(run)),
			board: roomBoard(run, cursor, screen),
			hint: screen.hint,
			map: {...knownOf(run).floor, outlook: knownOf(run).stairs},
		};
	},
};

function tileText({state, value, roles, links, text}) {
	return [state, value, roles.join(' '), links?.join(' '), text].join().replace(/,+$/, '');
}

/** That release's screen worked out the words on a dungeon's rooms. */
function wordsOn({state, kinds, draught}) {
	const ids = kinds.map(({names}) => names.at(-1));
	const mayHoldStairs = state === 'unseen' && ids.includes('stairs');
	const title = ids.length > 1 && mayHoldStairs ? 'stairs?' : ids.length > 2 ? '?' : ids.join(' or ');
	return {title, mayHoldStairs, note: draught === undefined ? undefined : `${draught} away`};
}

const named = kinds => kinds.map(({letter, names}) => ({letter, name: names[0]}));

function frameOf({view, speech, board: bare, hint, map}, run) {
	const board = hint ? withProof(bare, hint, hint.isTold ? hint.cell : undefined) : bare;
	const {width, height, isBared, totals, cursor, hasCursor} = board;
	const tiles = windowOn(board, [-1, -1], view.shape).tiles.map(tileText);
	const rooms = map.rooms.map(room => ({
		...room,
		kinds: named(room.kinds),
		words: {...(room.words ?? wordsOn(room)), brief: room.draught?.toString()},
	}));
	const floor = {...map, rooms, kinds: named(map.kinds), name: `floor ${run.depth}`};
	// That release knew a monster by its name, which has become its id.
	const monsters = view.monsters?.map(monster => ({...monster, id: monster.name}));
	return {...view, monsters, speech, board: {width, height, isBared, totals, tiles}, cursor, hasCursor, map: floor};
}

export function framesOf(log) {
	const mode = log.start.ruleset === 'delve' ? delve : dungeon;
	const frames = [];
	let cursor;
	const add = (run, move, turn) => {
		cursor = mode.cursor(run, move, turn, cursor);
		frames.push(frameOf(mode.shown(run, turn, cursor), run));
	};
	try {
		add(startRun(log.start));
		for (const turns = replayTurns(log); ; ) {
			const {done, value} = turns.next();
			if (done) return {frames, isWhole: value.astray === undefined};
			add(value.turn.run, value.move, value.turn);
		}
	} catch {
		// Nothing has checked the start, which may be damaged in any way.
		return {frames, isWhole: false};
	}
}
