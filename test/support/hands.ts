import {decodeInput} from '../../source/terminal/input-decoder.js';
import {rectangleOf} from '../../source/ui/stage.js';
import {mounted} from './stage.js';

const codes = {left: 0, middle: 1, right: 2, shift: 4, alt: 8, ctrl: 16};

/** An app on its screens, played by the bytes that a terminal would send. */
export function handsOn(app) {
	const {stage, route, unmount} = mounted(app.store);
	const send = (bytes: string) => decodeInput(bytes).inputs.forEach(route);

	/** Where a cell such as B2 is drawn, counted from 1; "off" is the top left of the screen. */
	const placeOf = (name: string) => {
		if (name === 'off') return [1, 1];
		route({type: 'paste', text: ''});
		const {box, target} = [...stage.targets].find(placed => placed.target.current.cells);
		const {x, y, width, height} = rectangleOf(box.current);
		const wanted = String([name.charCodeAt(0) - 65, Number(name.slice(1)) - 1]);
		const places = Array.from({length: width * height}, (_, at) => [at % width, Math.floor(at / width)]);
		const [dx, dy] = places.findLast(place => String(target.current.cells.at(...place)) === wanted);
		return [x + dx + 1, y + dy + 1];
	};

	/** Such as "+left A1, move B1, -left B1". `+` presses and `-` lets go; "old" writes the old form. */
	const mouse = (script: string, form = 'sgr') => {
		for (const step of script.split(', ')) {
			const [what, name] = step.split(' ');
			const [x, y] = placeOf(name);
			const isRelease = what[0] === '-';
			const code = what === 'move' ? 32 : codes[what.slice(1)];
			const old = String.fromCharCode(...[isRelease ? 3 : code, x, y].map(number => number + 32));
			send(form === 'old' ? `\u001B[M${old}` : `\u001B[<${code};${x};${y}${isRelease ? 'm' : 'M'}`);
		}
	};
	return {send, mouse, unmount};
}
