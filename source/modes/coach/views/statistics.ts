import {countOf} from '../../../app/views/pages/drawings.js';
import type {Dashboard} from '../../../app/views/pages/meters.js';
import {tabulated} from '../../../app/views/pages/meters.js';
import {type Block, prose, type Row} from '../../../app/views/pages/page.js';
import {aside, cardBlock} from '../../../app/views/pages/sheet.js';
import {percentText} from '../../../app/words.js';
import {gamesTimed, type Loss, lossesIn, timingsIn} from '../../../game/history.js';
import {gamesPlayed} from '../../../game/tallies.js';
import {patterns} from '../../../solver/sums/patterns/list.js';
import type {Records} from '../../../storage/records.js';
import {counted} from '../../../text/phrases.js';
import {kindNames} from '../analysis/moment.js';
import {dueCards} from '../drills/training.js';
import type {History} from '../state/notes.js';

const recentLosses = 50;
const unluckyLosses: readonly Loss[] = ['forced-guess', 'opening-click'];

const lossNames: Readonly<Record<Loss, string>> = {
	misread: kindNames.misread,
	'wrong-flag': 'Wrong flag',
	'needless-guess': kindNames['needless-guess'],
	'poor-guess': kindNames['poor-guess'],
	'forced-guess': kindNames['forced-guess'],
	'opening-click': kindNames['opening-click'],
	'timed-out': 'Out of time',
	abandoned: 'Given up',
};

export function lossesDashboard({classic}: Records, history: History | undefined): Dashboard {
	const lost = (history?.games ?? []).filter(({status}) => status !== 'won');
	const [ever, lately] = [lossesIn(lost), lossesIn(lost.slice(-recentLosses))];
	const totalOf = (losses: ReadonlyMap<Loss, number>): number =>
		[...losses.values()].reduce((sum, count) => sum + count, 0);
	const [all, unlucky] = [totalOf(ever), unluckyLosses.reduce((sum, loss) => sum + (ever.get(loss) ?? 0), 0)];
	const wins = [...classic.boards, classic.practice, classic.assisted, classic.dailies].reduce(
		(sum, {won}) => sum + won,
		0,
	);
	const unknown = gamesPlayed(classic) - wins - all;
	const causes = {
		items: Object.keys(lossNames) as Loss[],
		rowOf(loss: Loss): Row {
			const shares = [ever, lately].map(losses => percentText((losses.get(loss) ?? 0) / (totalOf(losses) || 1)));
			return [lossNames[loss], ...(all === 0 ? ['-', '-', '-'] : [String(ever.get(loss) ?? 0), ...shares])];
		},
		shareOf: (loss: Loss) => (ever.get(loss) ?? 0) / Math.max(1, ...ever.values()),
		toneOf: (loss: Loss) => (unluckyLosses.includes(loss) ? 'blue' : 'red'),
	} as const;
	const body = (width: number): Block => [
		...tabulated({...causes, head: ['Cause', 'Lost', 'Share', ...(width < 44 ? [] : [`Last ${recentLosses}`])]}, width),
		...aside(unknown > 0 ? `No cause is on record for ${counted(unknown, 'loss', 'losses')}.` : '', width),
		[],
		...prose(
			width,
			'Forced guesses and opening clicks are bad luck. A misread dug a provable mine; a needless guess passed over a safe cell.',
		),
	];
	return {
		title: 'Losses',
		figures: [
			countOf(all, 'loss', 'white', 'losses'),
			['bad luck', unlucky, 'blue'],
			['avoidable', all - unlucky, 'red'],
		],
		body: ({width}) => cardBlock({title: 'Why you lose', body}, width),
	};
}

export function patternsDashboard(history: History | undefined, today: string): Dashboard {
	const timings = timingsIn(history?.games ?? []);
	const seconds = (time: number, count: number): string => (count > 0 ? `${(time / count / 1000).toFixed(1)}s` : '-');
	const items = patterns.map(({id, name}) => {
		const [moves = 0, time = 0] = timings[id] ?? [];
		const {tries = 0, right = 0, time: drilled = 0} = history?.training.skills.get(id) ?? {};
		const cells = [seconds(time, moves), tries > 0 ? `${right}/${tries}` : '-', seconds(drilled, right)];
		return {id, name, moves, cells, mean: time / (moves || 1)};
	});
	const slowest = Math.max(1, ...items.map(({mean}) => mean));
	const body = (width: number): Block => [
		...tabulated(
			{
				head: ['Pattern', ...(width < 54 ? [] : ['Moves']), 'Game', 'Right', 'Drill'],
				items,
				rowOf: ({id, name, moves, cells}) => [...(width < 54 ? [id] : [name, String(moves || '-')]), ...cells],
				shareOf: ({mean}) => mean / slowest,
				toneOf: () => 'cyan',
			},
			width,
		),
		...aside(
			`Game: the time before such a move, over your last ${gamesTimed} games. Right and Drill: your answers, and their time.`,
			width,
		),
	];
	const drills = history?.training.cards ?? [];
	return {
		title: 'Patterns',
		figures: [
			countOf(drills.length, 'own drill'),
			['due', history ? dueCards(history.training, today).length : 0, 'yellow'],
			['learnt', drills.filter(({due}) => due === Number.POSITIVE_INFINITY).length, 'green'],
		],
		body: ({width}) => cardBlock({title: 'Time to see each', body}, width),
	};
}
