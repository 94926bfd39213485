import {counted, shortened} from '../../board/text.js';
import {amuletDepth} from '../../content/runs.js';
import type {DungeonRecords} from '../../dungeon/graveyard.js';
import {countOf} from '../pages/drawings.js';
import {type Grave, graveyardCard} from '../pages/graveyard.js';
import type {Dashboard} from '../pages/meters.js';
import {carded} from '../pages/sheet.js';

export function dungeonDashboard(records: DungeonRecords): Dashboard {
	const graves = records.graveyard.map(
		({depth, rooms, score, cause, seed, date, victory, practice}): Grave => ({
			depth,
			isVictory: victory,
			deeds: {text: `${counted(score, 'point')}, ${counted(rooms, 'room')}${victory ? ', the amulet' : ''}.`},
			rest: `Ended by ${cause}. ${date}, seed ${shortened(seed)}${practice ? ', practice' : ''}`,
		}),
	);
	const figures = [
		countOf(records.runs, 'run'),
		['best score', records.bestScore, 'yellow'],
		['deepest', records.bestDepth, 'cyan'],
		countOf(records.victories, 'victory', 'green', 'victories'),
	] as const;
	return {title: 'Dungeon', figures, body: ({width}) => carded(graveyardCard(graves, amuletDepth), width)};
}
