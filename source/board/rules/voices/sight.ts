import {counted} from '../../../text/phrases.js';
import type {Cell} from '../../grid.js';
import type {Case, Voice} from '../rule.js';
import {floorAround, sides} from '../shape.js';

export const sight: Voice = {
	id: 'sight',
	part: 'voice',
	name: 'Watchers',
	line: 'Clues count the safe tiles in line.',
	gist: 'Safe tiles in line',
	text: 'A clue counts the safe tiles that it sees to the north, east, south and west, open or not, as far as a trap, rock or the edge. It does not count itself.',
	clash: other => (other.part === 'reach' ? 'its clues look along their row and column' : undefined),
	// The form is the direction in which each tile lies, nearest first.
	read(shape, cell) {
		const rays = sides.map(side => {
			const ray: Cell[] = [];
			for (
				let [next] = floorAround(shape, cell, [side]);
				next !== undefined;
				[next] = floorAround(shape, next, [side])
			) {
				ray.push(next);
			}
			return ray;
		});
		return {tiles: rays.flat(), form: rays.flatMap((ray, direction) => ray.map(() => direction))};
	},
	measure(form, traps) {
		let seen = 0;
		let blocked = -1;
		form.forEach((direction, index) => {
			if ((traps >> index) & 1) blocked = direction;
			if (blocked !== direction) seen++;
		});
		return seen;
	},
	cases(form) {
		const from = (index: number, read: number, traps: number): Case[] => {
			if (index === form.length) return [{read, traps}];
			const bit = 1 << index;
			const nextRay = form.lastIndexOf(form[index] as number) + 1;
			return [...from(index + 1, read | bit, traps), ...from(nextRay, read | bit, traps | bit)];
		};
		return from(0, 0, 0);
	},
	noun: 'watcher',
	speech: {says: shown => `sees ${counted(shown, 'safe tile')}`, would: amount => `it would see ${amount}`},
	example: {
		rows: ['..*..', '*.4..', '.....'],
		text: 'C2 sees one tile to the west, two to the east, one to the south and none to the north: 4.',
	},
	lesson: {
		rows: ['1*31', '334*', '*342'],
		open: 'A1 A2',
		steps: [
			{
				type: 'flag',
				cell: 'B1',
				text: 'A1 sees 1 tile, and that is A2. So traps block its view at B1 and at A3. Flag B1.',
			},
			{type: 'dig', cell: 'C2', text: 'A2 sees 3. A1 is one, and A3 is a trap, so the other two lie east. Dig C2.'},
			{type: 'flag', cell: 'D2', text: 'A2 sees A1, B2 and C2, which makes 3. Its view must stop there: flag D2.'},
		],
	},
};
