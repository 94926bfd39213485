import {randomFrom} from '../source/board/random.js';
import {parseArguments} from '../source/cli/arguments.js';
import {asciiJson} from '../source/cli/output.js';
import {playRequestOf} from '../source/commands/choose-command.js';
import type {PlayRequest} from '../source/commands/launch.js';
import {dialogueFor} from '../source/commands/line-mode.js';
import {jsonLine} from '../source/lines/json.js';
import {Storage} from '../source/storage/storage.js';
import {delveMove} from '../test/support/json-player.js';
import {figure, median, printTable, timed} from './measure.js';

type Player = (seen: {status: string}, turn: number) => string;

/** The time of each move, which line mode takes too, and of the object that is made after it. */
async function compared(words: string, turns: number, player: Player): Promise<string[]> {
	const request = (await playRequestOf(await parseArguments(words.split(' ')))) as PlayRequest;
	const listener = {isTerminal: false, isProgram: true, columns: () => undefined};
	const dialogue = dialogueFor(request, new Storage(undefined), listener);
	const [moves, objects]: [number[], number[]] = [[], []];
	const opening = dialogue.open();
	let seen = JSON.parse(jsonLine(dialogue.state, opening));
	while (moves.length < turns && seen.status === 'playing') {
		const [before, command] = [dialogue.state, player(seen, moves.length)];
		const said = timed(() => dialogue.answer(command), moves);
		seen = JSON.parse(timed(() => asciiJson(jsonLine(dialogue.state, said, before)), objects));
	}
	return [words, String(moves.length), ...[moves, objects, objects.slice(-20)].map(times => figure(median(times)))];
}

export async function run(): Promise<void> {
	const random = randomFrom('json');
	const flagging: Player = (_seen, turn) => (turn === 0 ? 'dig A1' : `flag P${(turn % 8) + 8}`);
	printTable(
		'Play by JSON, median ms a command',
		['Game', 'Commands', 'The move', 'Its object', 'The last 20 objects'],
		[
			await compared('expert --seed json', 200, flagging),
			await compared('255 255 13000 --seed json', 60, flagging),
			await compared('delve --seed json --hero scholar', 400, seen => delveMove(seen, random)),
		],
	);
}
