import type {Dialog, Entry, EntryCard} from '../../../app/app-state.js';
import {backEntry} from '../../../app/stack.js';
import {percentText, type Span} from '../../../app/words.js';
import {rulesOf} from '../../../board/rules/combine.js';
import type {RunMove} from '../../../run/runs.js';
import {sideNames} from '../../../run/sides.js';
import {capitalised} from '../../../solver/sums/explain/wording.js';
import {counted} from '../../../text/phrases.js';
import type {DelveSight, DoorSight, Glimpse} from '../rules/index.js';
import {asking, making, question, shardOutlook} from './trade.js';

const plenty: Readonly<Record<string, string>> = {heart: 'hearts', charge: 'charges', relic: 'relics'};

export const retiring: RunMove = {type: 'abandon'};
export const retireEntry: Entry = {label: 'RETIRE', detail: 'End the run here, as a victor.', action: asking(retiring)};

/** The rules of a room, or else what it is for. */
export function lawOf({guardian}: DelveSight, {rules, goal, type}: Glimpse): string {
	if (type === 'stairs')
		return [guardian.text, ...rules.flatMap(({id, line}) => (id === 'plain' ? [] : line))].join(' ');
	const lines = rules.map(({name, line}) => (type === 'hall' ? line : `${name}: ${line}`));
	return [...(type === 'hall' ? [] : [goal]), ...lines].join(' ');
}

export function darkPay({torch: {darkShare}}: DelveSight): string {
	return darkShare === 0 ? 'nothing' : `only ${percentText(darkShare)} of its gold`;
}

export function wouldBeDark({torch}: DelveSight, {type, grade, isVisited, toll}: Glimpse): boolean {
	return !isVisited && grade > 0 && type !== 'stairs' && torch.left <= toll;
}

/** What going there would do to the torch, where that is more than burning a room of it. */
export function torchWarning(sight: DelveSight, glimpse: Glimpse): string | undefined {
	const {isVisited, toll} = glimpse;
	if (isVisited) return undefined;
	if (wouldBeDark(sight, glimpse)) return `It would be dark, and pay ${darkPay(sight)}.`;
	return toll > 0 ? `Slipping past burns ${counted(toll, 'room')} of torch more.` : undefined;
}

/** A room as it would be if it were entered now. */
export function foreseen(sight: DelveSight, glimpse: Glimpse): Glimpse {
	return wouldBeDark(sight, glimpse) ? {...glimpse, reward: 'dark'} : glimpse;
}

export function glimpseWords({title, grade, reward, isCleared, isVisited, isSpent}: Glimpse): string {
	if (grade === 0) return isSpent ? `${title}, used` : `${title}: ${reward}`;
	return isCleared ? `${title}, cleared` : `${title}, grade ${grade}${isVisited ? ', unfinished' : ''}: ${reward}`;
}

export function sideName({side}: DoorSight): string {
	return capitalised(sideNames[side]);
}

/** New rooms first. */
export function doorsInOrder({room}: DelveSight, doors = room.doors): DoorSight[] {
	const rank = ({behind}: DoorSight): number => Number(behind.isVisited) + Number(behind.isCleared);
	return doors.toSorted((a, b) => rank(a) - rank(b));
}

/** A hall is known by its prize, and any other room by what it is. */
function doorPicture({guardian}: DelveSight, {type, prize, isCleared}: Glimpse): EntryCard {
	if (type === 'stairs') return isCleared ? {picture: 'room:stairs'} : {picture: guardian.id, icon: 'room:stairs'};
	return {picture: type !== 'hall' ? `room:${type}` : isCleared ? 'room:door' : `ware:${prize}`};
}

function doorEntry(sight: DelveSight, door: DoorSight): Entry {
	const {behind, obstacle} = door;
	const isLost = wouldBeDark(sight, behind);
	const isDone = (behind.isCleared && behind.grade > 0) || behind.isSpent;
	const [warning, law] = isDone ? [] : [torchWarning(sight, behind), lawOf(sight, behind)];
	const reward: EntryCard = isDone
		? {price: behind.isSpent ? 'used' : 'cleared', priceTone: 'grey'}
		: {price: isLost ? 'dark' : behind.reward, priceTone: isLost ? 'red' : undefined, grade: behind.grade || undefined};
	const side = sideName(door);
	const hasTwin = sight.room.doors.some(other => other !== door && other.behind.title === behind.title);
	const text: Span[] = [{text: `${side}. ${law ?? ''}`}, ...(warning ? [{text: warning, tone: 'red'} as const] : [])];
	return {
		label: behind.title.replace(/^The /, ''),
		key: door.side.toLowerCase(),
		detail: [`${side}.`, warning, law].filter(Boolean).join(' '),
		card: {
			...(hasTwin && {name: `${side}: ${behind.title}`}),
			...doorPicture(sight, behind),
			...reward,
			obstacle,
			biome: sight.biome,
			text,
		},
		action: making(door.move),
	};
}

export function doorsDialog(sight: DelveSight): Dialog {
	const {room, torch, hasAmulet} = sight;
	// Cards run from left to right, as the doors do.
	const doors = doorsInOrder(
		sight,
		room.doors.toSorted((a, b) => 'WNSE'.indexOf(a.side) - 'WNSE'.indexOf(b.side)),
	);
	const entries = doors.map(door => doorEntry(sight, door));
	const map: Entry = {label: 'MAP', key: 'm', detail: 'Cross cleared rooms at once.', action: {type: 'map'}};
	const isDeadEnd = room.doors.every(({behind}) => behind.isCleared);
	const outlook = isDeadEnd ? 'Nothing new lies next door.' : shardOutlook(sight);
	const text = room.isCleared ? outlook : 'This room will wait, unfinished.';
	return {
		title: 'Which door?',
		status: [
			{text: `${sight.gold} gold  `, tone: 'yellow'},
			{text: `Torch ${torch.left}`, tone: torch.left > 0 ? 'yellow' : 'red'},
		],
		text: text === undefined ? [] : [{text, tone: 'grey'}],
		first: isDeadEnd ? entries.length : 0,
		entries: [...entries, map, ...(hasAmulet ? [retireEntry] : []), backEntry],
	};
}

type Way = DelveSight['ways'][number];

/** Each rule holds in some of the halls, so they are told apart by colour. */
function waySpans({biome, guardian}: Way): Span[] {
	const rules = biome.rules.flatMap(id => rulesOf([id]).all);
	return [
		...rules.map(({line}, index): Span => ({text: line, tone: index % 2 ? 'cyan' : 'white'})),
		{text: `More ${plenty[biome.prize] ?? biome.prize}.`, tone: 'green'},
		{text: `${guardian.name}: ${guardian.text}`, tone: 'yellow'},
	];
}

export function wayWords(way: Way): string {
	const sentences = waySpans(way).map(({text}) => text);
	return `${sentences.slice(0, -1).join(' ')}\n${sentences.at(-1)}`;
}

export function waysDialog(sight: DelveSight): Dialog {
	const entries = sight.ways.map(
		(way, index): Entry => ({
			label: way.biome.name.replace(/^The /, ''),
			key: String(index + 1),
			detail: wayWords(way),
			card: {
				picture: way.guardian.id,
				biome: way.biome,
				text: waySpans(way),
				obstacle: way.obstacle,
			},
			action: asking(way.move),
		}),
	);
	return {
		title: `Down to floor ${sight.depth + 1}`,
		text: [{text: 'There is no way back up.', tone: 'grey'}],
		entries: [...entries, ...(sight.hasAmulet ? [retireEntry] : []), backEntry],
	};
}

/** Leaving is asked about where it ends the run, or the hope of the crown. */
export function leavingQuestion(sight: DelveSight, move: RunMove): Dialog | undefined {
	const {wares, shards, gold, hasAmulet} = sight;
	const shard = shards.isCrownInReach ? wares.find(({kind}) => kind === 'shard') : undefined;
	const loss = shard
		? [`Without ${shard.name} there is no crown. It costs ${shard.gold} gold, and you have ${gold}.`]
		: [];
	if (move.type === 'descend')
		return shard && question('Leave the shard behind?', loss, 'descend', move, {type: 'dismiss'});
	const [title, yes] = hasAmulet ? ['Retire?', 'retire'] : ['Give up the run?', 'give up'];
	return question(title, ['The run ends for good.', ...loss], yes, move, {type: 'dismiss'});
}
