import {counted, listed, printable, shortened} from '../../board/text.js';
import {type DelveSummary, delveSummaryOf} from '../../content/delve/index.js';
import type {AppState} from '../../state/app-state.js';
import {shareLineIn} from '../../state/delve/sharing.js';
import {playScreenOf} from '../../state/play/screen.js';
import {runPlayOf} from '../../state/run/screens.js';
import {paragraphs} from '../../state/words.js';
import {nextDailyText} from '../../storage/daily-record.js';
import {blankLine, type Definition, definitions, type Page} from '../pages/page.js';
import {backButton} from '../play/buttons.js';
import type {ButtonView} from '../play/play-view.js';

const endings = {
	none: {title: 'The run is over', picture: 'tombstone', tone: 'white'},
	amulet: {title: 'You win the amulet', picture: 'triumph', tone: 'yellow'},
	crown: {title: 'You win the crown', picture: 'crown', tone: 'yellow'},
} as const;

const buttons: readonly ButtonView[] = [
	{label: 'REPLAY', action: {type: 'watch-delve'}},
	{label: 'SHARE', action: {type: 'copy'}},
	{label: 'SEED', action: {type: 'copy-command'}},
	{label: 'HERO', action: {type: 'plan-delve'}},
	{label: 'NEW', rank: 'main', action: {type: 'new'}},
	backButton,
];

function summaryIn(state: AppState): DelveSummary {
	return playScreenOf(state)?.obituary ?? delveSummaryOf(runPlayOf(state).run);
}

/** "Leap" with a capital answers a dig, and is said nowhere else. */
function bestLeapWords({bestLeap}: DelveSummary): Definition[] {
	if (!bestLeap) return [];
	const {gold, multiplier, depth, answer} = bestLeap;
	return [['Best leap', `${gold} gold at x${multiplier}, on floor ${depth}: ${answer.replace(/^.*?! /, '')}`]];
}

function factsOf(state: AppState, summary: DelveSummary): Definition[] {
	const {hero, rank, relics, pacts, digs, goldBySource, deathProof, seed} = summary;
	const {daily} = runPlayOf(state).run;
	const names = (pieces: readonly {name: string}[]): string => pieces.map(({name}) => name).join(', ');
	const sources = goldBySource.map(({source, gold}) => `${source} ${gold}`).join(', ');
	const row = `${summary.longestStreak} in a row at most`;
	return [
		...(deathProof ? [['Proof', deathProof.sentence, 'red'] as const] : []),
		[
			'Run',
			`${hero.name}, rank ${rank}: ${counted(summary.rooms, 'room')}, ${counted(summary.shards, 'shard')}, ${counted(summary.score, 'point')}.`,
		],
		['Relics', names(relics) || 'None.'],
		...(pacts.length > 0 ? [['Pacts', names(pacts)] as const] : []),
		['Gold', `${summary.earned} earned${sources && `: ${sources}`}.`, 'yellow'],
		[
			'Digs',
			`${counted(digs.leap + digs.deep, 'leap')}, ${digs.deep} of them deep, ${row}; ${digs.plain} plain, ${counted(digs.guess, 'guess', 'guesses')}.`,
		],
		...bestLeapWords(summary),
		['Path', `${listed(summary.path)}.`],
		[
			'Seed',
			seed === undefined
				? 'Shown when the run has ended.'
				: `${shortened(printable(seed))}${summary.isPractice ? ' (practice)' : ''}`,
		],
		['Share', shareLineIn(state)],
		...(daily === undefined ? [] : [['Daily', `${daily}; ${nextDailyText(daily)}.`] as const]),
	];
}

export function summaryLines(state: AppState): string[] {
	const summary = summaryIn(state);
	const facts = factsOf(state, summary).filter(([term]) => term !== 'Proof');
	return [summary.epitaph, ...facts.map(([term, meaning]) => `${term}: ${meaning}`)];
}

export function delveSummaryPage(state: AppState, width: number): Page {
	const summary = summaryIn(state);
	const {title, picture, tone} = endings[summary.outcome];
	const lines = [
		...paragraphs([{text: summary.epitaph, tone, strong: true}], width),
		blankLine,
		...definitions(factsOf(state, summary), width),
	];
	if (runPlayOf(state).run.status === 'alive') return {title: 'The run so far', lines};
	const caption = ['R.I.P.', summary.hero.name, `floor ${summary.depth}`];
	return {title, lines, buttons, picture: {id: picture, ...(summary.outcome === 'none' && {caption})}};
}
