import {counted, shortened} from '../../board/text.js';
import {abilitiesOf, epitaphOf, kindsOnFloor, legendOf} from '../../content/runs.js';
import type {AppState} from '../../state/app-state.js';
import {playScreenOf} from '../../state/play/screen.js';
import {runPlayOf} from '../../state/run/screens.js';
import {centred, type Line, plainText} from '../../state/words.js';
import {nextDailyText} from '../../storage/daily-record.js';
import {blankLine, type Definition, definitions, heading, type Page, prose} from '../pages/page.js';
import {backButton, menuButton} from '../play/buttons.js';

export function legendPage(state: AppState, width: number): Page {
	const {run} = runPlayOf(state);
	const kinds = kindsOnFloor(run).map(
		({letter, name, rule, colour}): Definition => [`${letter} ${name}`, rule, colour],
	);
	const lines = [
		...prose(
			width,
			'An unseen room names what it could be once two kinds are left, and says "stairs?" where the stairs could be. A yellow = or || is a passage.',
		),
		blankLine,
		heading('How this floor is laid'),
		...prose(width, ...legendOf(run)),
		blankLine,
		heading('Kinds of room'),
		...definitions(kinds, width),
	];
	return {title: 'Legend', lines};
}

export function logPage(state: AppState, width: number): Page {
	return {title: 'Messages, the latest first', lines: prose(width, ...runPlayOf(state).log.toReversed())};
}

export function summaryPage(state: AppState, room: number): Page {
	const {run, practice} = runPlayOf(state);
	const {dungeon, dailyRun} = state.records;
	const proof = playScreenOf(state)?.proof;
	const width = Math.min(room, 44);
	const isVictor = run.hasAmulet && run.status !== 'dead';
	const isBest = !practice && run.score > 0 && run.score >= dungeon.bestScore;
	const facts: Definition[] = [
		...(proof ? [['Proof', `${proof.sentence} ${proof.blame}`] as const] : []),
		[
			'Best',
			isBest ? 'This is your best score.' : `${counted(dungeon.bestScore, 'point')}, floor ${dungeon.bestDepth}`,
			isBest ? 'green' : 'cyan',
		],
		[
			'Carried',
			abilitiesOf(run)
				.map(({name}) => name)
				.join(', '),
		],
		run.daily && dailyRun
			? ['Daily', `${dailyRun.result}; ${nextDailyText(state.today)}`]
			: ['Seed', shortened(run.seed)],
		...(practice ? [['Practice', 'Its seed was known, so it sets no record.'] as const] : []),
	];
	return {
		title: isVictor ? 'You win' : 'The run is over',
		picture: isVictor
			? {id: 'triumph'}
			: {id: 'tombstone', caption: ['R.I.P.', `floor ${run.depth}`, counted(run.score, 'point')]},
		lines: [
			...prose(width, ...epitaphOf(run)).map((line): Line => [{text: centred(plainText(line), width)}]),
			blankLine,
			...definitions(facts, width),
		],
		buttons: [
			{label: 'NEW RUN', rank: 'main', action: {type: 'new'}},
			{label: 'COPY', action: {type: 'copy'}},
			backButton,
			menuButton,
		],
	};
}
