import type {FloorBatch} from '../../../cli/batch.js';
import {seedAt} from '../../../cli/batch.js';
import {printLine} from '../../../cli/output.js';
import {startProgress} from '../../../cli/progress.js';
import {checkDungeon} from '../../../run/settings.js';
import {counted} from '../../../text/phrases.js';
import {playBot} from '../bots/reasoner.js';
import {startRun} from '../rules/index.js';

/** `depth` is the last floor played. */
export function runBotDungeon({seed, floorSize, traps, depth, count, json}: FloorBatch): void {
	checkDungeon({floorSize, traps}, depth);
	const progress = startProgress(count, 'runs');
	const tally = {runs: count, rooms: 0, deaths: 0, guesses: 0};
	for (let index = 0; index < count; index++) {
		let run = startRun({id: 'bot', seed: seedAt(seed, index), floorSize, traps});
		for (let floor = 1; floor <= depth && run.status === 'alive'; floor++) {
			progress.update(index, `floor ${floor}`);
			const played = playBot(run, floor);
			run = played.run;
			tally.guesses += played.guesses;
		}
		tally.rooms += run.roomsCleared;
		if (run.status === 'dead') tally.deaths++;
	}
	progress.finish();

	const {rooms, deaths, guesses} = tally;
	const played = `The bot cleared ${counted(rooms, 'room')} in ${counted(count, 'run')} to floor ${depth}`;
	printLine(
		json
			? JSON.stringify(tally)
			: `${played}, with ${counted(deaths, 'death')} and ${counted(guesses, 'guess', 'guesses')}.`,
	);
}
