import type {AppState} from '../../../app/app-state.js';
import {playScreenOf} from '../../../app/play/screen.js';
import {seedText} from '../../../app/run/views/telling.js';
import {countOf, iconRows} from '../../../app/views/pages/drawings.js';
import {type Ending, endingBanner, endingLines, isGrand, lastRoomCard} from '../../../app/views/pages/ending.js';
import type {Block, Definition, Page} from '../../../app/views/pages/page.js';
import {spaced, termCard} from '../../../app/views/pages/sheet.js';
import {backButton, menuButton} from '../../../app/views/play/buttons.js';
import {withHint} from '../../../app/views/play/marks.js';
import {paragraphs, type Span} from '../../../app/words.js';
import type {Size} from '../../../board/grid.js';
import {nextDailyText} from '../../../storage/daily-record.js';
import {counted} from '../../../text/phrases.js';
import {dungeonTallyFor} from '../records.js';
import {abilitiesOf} from '../rules/index.js';
import {epitaphOf} from '../rules/words.js';
import {roomBoard} from './room-board.js';
import {runPlayOf} from './sight.js';

function standingOf(state: AppState): Span {
	const {run, practice} = runPlayOf(state);
	const {bestScore, bestDepth} = dungeonTallyFor(state.records.dungeon, run);
	if (practice) return {text: 'Practice, so it sets no record.', tone: 'grey'};
	if (run.score > 0 && run.score >= bestScore) return {text: 'This is your best score.', tone: 'green', strong: true};
	return {text: bestScore > 0 ? `Your best: floor ${bestDepth}, ${counted(bestScore, 'point')}` : '', tone: 'grey'};
}

export function summaryPage(state: AppState, room: Size): Page {
	const {run, cursor} = runPlayOf(state);
	const {dailyRun} = state.records;
	const screen = playScreenOf(state);
	const isVictor = run.hasAmulet && run.status !== 'dead';
	const [fate = '', , amulet = ''] = epitaphOf(run);
	const carried = abilitiesOf(run).map(({id, name}) => ({
		id: `ability:${id}`,
		name: {text: name, tone: 'cyan'} as const,
	}));
	const ending: Ending = {
		picture: isVictor ? 'triumph' : 'tombstone',
		caption: isVictor ? undefined : ['R.I.P.', `floor ${run.depth}`, counted(run.score, 'point')],
		headline: {text: fate, tone: isVictor ? 'yellow' : 'red', strong: true},
		lines: width => paragraphs([{text: amulet, tone: 'yellow'}, standingOf(state)], width),
		figures: [
			['floor', run.depth],
			...(run.score > 0
				? ([countOf(run.score, 'point', 'green'), countOf(run.roomsCleared, 'room', 'cyan')] as const)
				: []),
		],
		trophies: (width, rows) => iconRows(carried, width, rows),
	};
	const body = (width: number): Block => {
		const inner = {width, height: room.height};
		const banner = endingBanner(ending, inner);
		return spaced(banner, isGrand(inner) ? [] : iconRows(carried, width, room.height - banner.length - 1));
	};
	const origin: Definition =
		run.daily && dailyRun ? ['Daily', `${dailyRun.result}; ${nextDailyText(state.today)}`] : ['Seed', seedText(state)];
	const cards = [
		...(screen?.proof
			? [
					lastRoomCard(
						withHint(roomBoard(run, cursor, screen), state),
						`${screen.proof.sentence} ${screen.proof.blame}`,
					),
				]
			: []),
		...termCard('The run', [
			['Cleared', `${counted(run.roomsCleared, 'room')}, for ${counted(run.score, 'point')}.`],
			origin,
		]),
	];
	return {
		title: isVictor ? 'You win' : 'The run is over',
		lines: endingLines(body, cards, room),
		buttons: [
			{label: 'NEW RUN', rank: 'main', action: {type: 'new'}},
			{label: 'REPLAY', action: {type: 'watch'}},
			{label: 'COPY', rank: 'more', action: {type: 'copy'}},
			backButton,
			menuButton,
		],
	};
}
