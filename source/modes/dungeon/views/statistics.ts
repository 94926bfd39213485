import {countOf} from '../../../app/views/pages/drawings.js';
import {type Grave, graveyardCard} from '../../../app/views/pages/graveyard.js';
import type {Dashboard} from '../../../app/views/pages/meters.js';
import type {Definition} from '../../../app/views/pages/page.js';
import {carded, termCard} from '../../../app/views/pages/sheet.js';
import {counted} from '../../../text/phrases.js';
import {shortened} from '../../../text/printable.js';
import type {DungeonRecords, DungeonTally} from '../graveyard.js';
import {amuletDepth} from '../rules/content.js';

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
	const apart = records.apart ? termCard('Counted apart', records.apart.map(apartTerm)) : [];
	const cards = [...apart, graveyardCard(graves, amuletDepth)];
	return {title: 'Dungeon', figures, body: ({width}) => cards.flatMap(card => carded(card, width))};
}

/** A tally of the dungeon that stands apart from the main one. */
function apartTerm({name, runs, victories, bestDepth, bestScore}: DungeonTally & {name: string}): Definition {
	const best = `floor ${bestDepth}, ${counted(bestScore, 'point')}`;
	return [name, `${counted(runs, 'run')}, ${counted(victories, 'victory', 'victories')}. Best: ${best}.`];
}
