import {parseCell} from '../../source/board/coordinates.js';
import {playRoom} from '../../source/room/moves.js';
import {enterRoom} from '../../source/room/play.js';
import {viewOfRoom} from '../../source/room/view.js';

/** A room from its solution: "*" is a trap, "#" rock, and a digit or a letter what a safe tile shows. */
export function roomOf(rules: string, rows: string[], open: string, fog = '') {
	const size = {width: rows[0].length, height: rows.length};
	const cells = (names: string) => (names.match(/\S+/g) ?? []).map(name => parseCell(size, name));
	const shown = [...rows.join('')].map(tile =>
		/\d/.test(tile) ? Number(tile) : /[a-i]/.test(tile) ? 'abcdefghi'.indexOf(tile) : null,
	);
	const tiles = rows.join('').replace(/[^*#]/g, '.');
	return enterRoom({
		...size,
		rules: rules.split('+'),
		tiles,
		shown,
		fog: cells(fog),
		lights: cells(open),
		open: cells(open),
	});
}

/** Makes moves such as "dig B2" or "tidy", and gives the last turn. */
export function after(play, ...moves: string[]) {
	return moves.reduce(
		({play}, text) => {
			const [type, name] = text.split(' ');
			return playRoom(play, name ? {type, cell: parseCell(play.room, name)} : {type});
		},
		{play, events: []},
	);
}

const marks = {
	hidden: '.',
	rock: '#',
	fogged: '~',
	flag: 'F',
	'safe?': 's',
	'trap?': 't',
	'certain-safe': '+',
	'certain-trap': '!',
	struck: 'X',
	trap: '*',
	'wrong-flag': 'W',
};

/** What the player sees. "+" and "!" are marked for certain. */
export function seenIn(play): string[] {
	const {tiles, width} = viewOfRoom(play);
	return tiles
		.map(({state, label}) => label ?? marks[state])
		.join('')
		.match(new RegExp(`.{${width}}`, 'g'));
}
