import {dailySection} from '../../storage/sections/daily.js';
import {counted} from '../../text/phrases.js';

export const dailyRun = dailySection(play => {
	if (play.kind !== 'run' || play.run.daily === undefined) return undefined;
	const {daily: date, depth, roomsCleared, score, hasAmulet} = play.run;
	const result = `floor ${depth}${hasAmulet ? ' with the amulet' : ''}, ${counted(roomsCleared, 'room')}, ${score} points`;
	const outcome = `daily dungeon ${date}${play.practice ? ' as practice' : ''}: ${result}`;
	return {date, outcome, keepsStreak: depth > 1 && !play.practice};
});
