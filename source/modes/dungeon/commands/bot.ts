import {printLine} from '../../../cli/output.js';
import {startProgress} from '../../../cli/progress.js';
import {checkDungeon, type Dungeon} from '../../../run/settings.js';
import {counted} from '../../../text/phrases.js';
import {playBot} from '../bots/reasoner.js';
import {startRun} from '../rules/index.js';

export type BotDungeonOptions = Dungeon & {
	/** The last floor played. */
	readonly depth: number;
	readonly count: number;
	readonly json: boolean;
};

export function runBotDungeon({seed, floorSize, traps, depth, count, json}: BotDungeonOptions): void {
	checkDungeon({floorSize, traps}, depth);
	const progress = startProgress(count, 'runs');
	const tally = {runs: count, rooms: 0, deaths: 0, guesses: 0};
	for (let index = 0; index < count; index++) {
		// The first run is the one that play deals from this seed.
		let run = startRun({id: 'bot', seed: index === 0 ? seed : `${seed}/${index + 1}`, floorSize, traps});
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
