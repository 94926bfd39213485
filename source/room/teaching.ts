import {type Cell, cellsOf} from '../board/grid.js';
import {rulesOf} from '../board/rules/combine.js';
import type {RuledRoom} from '../board/rules/room.js';
import type {Rule} from '../board/rules/rule.js';
import {enterRoom} from './play.js';
import {type RoomPlayView, viewOfRoom} from './view.js';

/** More than any voice's number for a clue. */
const codes = 1200;

const tilesIn = (row: string): string[] => (row.includes(' ') ? row.split(' ') : [...row]);

function roomIn({id}: Rule, rows: readonly string[]): RuledRoom {
	const {label = String} = rulesOf([id]).voice;
	const labels = Array.from({length: codes}, (_, shown) => label(shown));
	const picture = rows.flatMap(tilesIn);
	return {
		width: picture.length / rows.length,
		height: rows.length,
		rules: [id],
		tiles: picture.map(tile => (/[*#]/.test(tile) ? tile : '.')).join(''),
		shown: picture.map(tile => (labels.includes(tile) ? labels.indexOf(tile) : null)),
		fog: [],
		lights: [],
		open: [],
	};
}

/** The picture of a rule's worked example, to be drawn as any room is. Its traps are marked, and `rule.example.text` tells of it. */
export function exampleOf(rule: Rule): RoomPlayView {
	const room = roomIn(rule, rule.example.rows);
	const picture = rule.example.rows.flatMap(tilesIn);
	const holding = (tiles: RegExp): Cell[] => cellsOf(room).filter(cell => tiles.test(picture[cell] ?? ''));
	const play = enterRoom({...room, open: holding(/[^.*#]/)});
	return viewOfRoom({...play, status: 'playing', certain: {...play.certain, traps: holding(/\*/)}});
}
