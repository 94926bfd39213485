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
};
