import type {AppState} from '../../../app/app-state.js';
import type {PlayScreen} from '../../../app/play/screen.js';
import {cellsOfFact} from '../../../app/room/state/in-play.js';
import {ruledHelp, ruledReadings, ruledStatus, ruleSentences} from '../../../app/room/views/telling.js';
import {runMap} from '../../../app/run/views/map.js';
import {howToUse, runPresenter} from '../../../app/run/views/telling.js';
import {dialogOf} from '../../../app/stack.js';
import {namesOf} from '../../../app/views/cell-names.js';
import type {PlayPresenter, Telling} from '../../../app/views/play/presenter.js';
import {cellName} from '../../../board/coordinates.js';
import {cellsOf} from '../../../board/grid.js';
import {gridLines} from '../../../formats/board-text.js';
import {shortProof} from '../../../room/explain/explain.js';
import type {RoomPlayView} from '../../../room/view.js';
import {longLeap} from '../../../solver/ruled/leaps/leaps.js';
import {listed} from '../../../text/phrases.js';
import type {Choice, FightSight} from '../rules/sight.js';
import type {Delve} from '../rules/state.js';
import {commandFor} from '../state/commands.js';
import {delveSeen, fewDoors, isAtRest, summarySeen} from '../state/sight.js';
import type {DelvePlay} from '../stored.js';
import {delveBoard} from './board.js';
import {fightView} from './fight.js';
import {buildPart, delveGauges, delveTitle, powerText} from './hud.js';
import {causeWords} from './news.js';
import {buildParts} from './pages.js';
import {choiceText, delveRecord} from './record.js';
import {delveView, endingSpans, placeOf} from './room-view.js';
import {summaryLines} from './summary.js';
import {tipsFor} from './tips.js';

const help = [
	'choices: all that can be taken, bought or entered here, with what to type.',
	'take 1, pass: a relic. buy 1, sell 1: wares. With full slots, take 1 2 gives up relic 2.',
	'doors, map, legend: the ways on. go north, go B2: take one. descend 1: the stairs.',
	'here B3: what would change a blow there. hint: light a leap; again to make it.',
	"abilities: yours, and how to use one. onward: a guardian's next board. head 2: another head.",
	'build, summary, log: what you hold; the run so far; past messages.',
	'retire ends the run. Afterwards: missed, replay, copy for a line to share, seed, heroes.',
	...ruledHelp,
];

/** Every choice of this room, each after what to type for it. */
function choiceLines(run: Delve, only?: Choice['type']): string[] {
	const {choices, relics, hasAmulet} = delveSeen(run);
	if (run.status !== 'alive') return ['This run is over.'];
	// The ways on are shut while a relic is on offer, and are listed once it is decided.
	const isPicking = only === undefined && choices.some(({type}) => type === 'relic');
	const few = fewDoors(delveSeen(run));
	const wanted = choices.filter(({type}) =>
		isPicking ? type !== 'door' && type !== 'stairs' : type === (only ?? type),
	);
	const shown = wanted.filter(choice => only || choice.type !== 'door' || few.includes(choice));
	const slots = relics.map(({name}, slot) => `${slot + 1} ${name}`);
	const lines = shown.map(choice =>
		`${commandFor(choice, run.floor.plan)}: ${choiceText(choice)} ${choice.obstacle ?? ''}`.trim(),
	);
	if (lines.length === 0) return [isAtRest(delveSeen(run)) ? 'There is none to take now.' : 'The fight comes first.'];
	return [
		...lines,
		...(shown.length < wanted.length ? [`doors: these and ${wanted.length - shown.length} more.`] : []),
		...(shown.some(({needsSlot}) => needsSlot)
			? [`Your slots are full. Add the one to give up, as in take 1 2: ${listed(slots, 'or')}.`]
			: []),
		...(hasAmulet ? ['retire: end the run as a victor.'] : []),
	];
}

function titleOf(run: Delve): string {
	const {fight, room, biome, isPractice} = delveSeen(run);
	const place = `${biome.name}, ${run.daily ? 'daily ' : ''}floor ${run.depth}${isPractice ? ', practice' : ''}, room ${cellName(run.floor.plan, run.floor.at)}`;
	if (!fight) return `${place}: a ${room}.`;
	const {board, name, phase, phases, card} = fight;
	const foe = `${name}${phases > 1 ? `, phase ${phase} of ${phases}` : ''}${card.isLit ? '' : ', for no prize'}`;
	return [`${place}: ${foe}. ${board.height} rows by ${board.width} columns.`, ...ruleSentences(board)].join(' ');
}

function statusOf(state: AppState, run: Delve): string[] {
	const sight = delveSeen(run);
	const {fight} = sight;
	const foe = fightView(sight, false);
	if (!fight || !foe || isAtRest(sight) || run.status !== 'alive') return [];
	const facts = foe.facts.map(({text}) => text.replace(/\.?$/, '.'));
	const lit = fight.lit.flatMap(cellsOfFact);
	return [
		`${foe.name}: health ${foe.health} of ${foe.full}. ${facts.join(' ')}`,
		...(foe.leaps
			? [
					`Leaps on the board: ${foe.leaps.map(({clues}) => clues).join(' ')}, which strike for ${listed(foe.leaps.map(({worth}) => String(worth)))}.`,
				]
			: []),
		...(lit.length > 0 ? [`The lit clues: ${namesOf(fight.board, lit)}.`] : []),
		...ruledStatus(fight.board),
		...tipsFor(state, run, 'F'),
	];
}

function missedLines(run: Delve): string[] {
	const {missed} = summarySeen(run);
	if (missed.length === 0) return ['No better blow was missed.'];
	return missed.flatMap(({move, text, reason, board}) => [
		`Move ${move}: ${text} ${shortProof(reason)}`,
		...printedBoard(board),
	]);
}

/** As the line mode prints a board in play. */
function printedBoard(board: RoomPlayView): string[] {
	return gridLines(
		board,
		cell =>
			board.tiles[cell]?.label ??
			({'certain-trap': 'F', flag: 'F', rock: '#', fogged: '~'} as Record<string, string>)[
				board.tiles[cell]?.state ?? ''
			] ??
			'.',
	);
}

function onwardOf(state: AppState, run: Delve): string[] {
	if (run.status !== 'alive')
		return [...summaryLines(state), 'Type new, heroes, missed, why, replay, copy, seed, menu or quit.'];
	if (dialogOf(state)) return [];
	const sight = delveSeen(run);
	if (isAtRest(sight)) return choiceLines(run);
	return run.tally.moves > 0
		? []
		: [`You are the ${sight.hero.name}. ${sight.hero.text}`, 'Besides digging: hint, here B3, abilities, map, build.'];
}

function tellingOf(state: AppState, {run, revision}: DelvePlay): Telling {
	const sight = delveSeen(run);
	const isCleared = isAtRest(sight);
	return {
		place: placeOf(run),
		// Closing a dialog in a room at rest brings the list of choices back.
		turn: `${revision} ${isCleared && dialogOf(state) === undefined}`,
		isCleared,
		isOver: run.status !== 'alive',
		title: titleOf(run),
		gauges: delveGauges(sight),
		status: statusOf(state, run),
		ending: run.status === 'abandoned' && run.hasAmulet ? ['You win.'] : endingSpans(run).map(({text}) => text),
		facts: [],
		onward: onwardOf(state, run),
		help,
	};
}

/** "here B3", for each tile that can be dug. */
function hereReadings({board, prospects}: FightSight): [string, () => string[]][] {
	return cellsOf(board).map(cell => {
		const [name, prospect] = [cellName(board, cell), prospects[cell]];
		const changes = prospect && [...prospect.causes.map(causeWords), ...(prospect.parries ? ['it parries'] : [])];
		const words = () =>
			prospect
				? `A blow at ${name}: ${changes?.join(', ') || 'nothing changes it'}. Leaps of 2 to ${longLeap} clues strike for ${listed(prospect.worth.map(String))}.`
				: `${name} cannot be dug.`;
		return [`here ${name.toLowerCase()}`, () => [words()]];
	});
}

function readingsOf(state: AppState, run: Delve): NonNullable<PlayPresenter['readings']> {
	const sight = delveSeen(run);
	const {fight} = sight;
	return {
		...runPresenter(state).readings,
		...(fight && {...ruledReadings(state, fight.board), ...Object.fromEntries(hereReadings(fight))}),
		choices: () => choiceLines(run),
		doors: () => choiceLines(run, 'door'),
		abilities: () =>
			sight.powers.map(
				power =>
					`${power.name}: ${powerText(power)} ${howToUse({name: power.word, aim: power.isAimed ? 'tile' : 'none'})}`,
			),
		build: () =>
			buildParts(sight).flatMap(([title, entries]) =>
				entries.length > 0 ? [`${title}:`, ...entries.map(([name, text]) => `${name}: ${text}`)] : [],
			),
		summary: () => summaryLines(state),
		missed: () => missedLines(run),
	};
}

export function delvePresenter(state: AppState, screen: PlayScreen, play: DelvePlay): PlayPresenter {
	const {run} = play;
	const {command, lacks} = runPresenter(state);
	return {
		...{command, lacks},
		view: () => delveView(state, screen, play),
		board: () => delveBoard(play, screen),
		map: () =>
			runMap(state, () => ({
				...delveTitle(run),
				gauges: delveGauges(delveSeen(run), true),
				own: [buildPart(delveSeen(run))],
			})),
		record: before => delveRecord(run, before),
		telling: () => tellingOf(state, play),
		// The screen asks for a play with every key, and never reads these.
		get readings() {
			return readingsOf(state, run);
		},
	};
}
