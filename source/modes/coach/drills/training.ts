import type {Random} from '../../../board/random.js';
import {patterns} from '../../../solver/sums/patterns/list.js';
import type {Pattern} from '../../../solver/sums/patterns/pattern.js';
import type {MistakeCard} from './cards.js';

export type Try = {
	readonly pattern: string;
	/** The card's id, if the drill was one. */
	readonly card?: string | undefined;
	readonly isRight: boolean;
	/** Milliseconds. */
	readonly time: number;
};

/** What is written down about drills. All else is worked out from these. */
export type DrillNote = {readonly date: string} & (
	| ({readonly type: 'card'} & MistakeCard)
	| ({readonly type: 'try'} & Try)
	| {readonly type: 'sprint'; readonly right: number; readonly noFlags: boolean}
);

export type KeptCard = {
	readonly card: MistakeCard;
	/** When the mistake was made. */
	readonly date: string;
	/** Right answers in a row. */
	readonly box: number;
	/** In days since 1970; never, for a card that is learnt. */
	readonly due: number;
	readonly showings: number;
};

export type Skill = {
	readonly tries: number;
	readonly right: number;
	/** Milliseconds over all right answers. */
	readonly time: number;
	/** Running means that favour the latest: the share of misses, in games too, and the time of a right answer. */
	readonly misses: number;
	readonly pace: number;
};

export type Training = {
	/** The one that has waited longest comes first. */
	readonly cards: readonly KeptCard[];
	readonly skills: ReadonlyMap<string, Skill>;
	readonly lastTry: Try | undefined;
	/** The most right answers in a sprint, by whether it was without flags. */
	readonly sprints: ReadonlyMap<boolean, number>;
};

/** Days until a card comes back, by its right answers in a row. After the last it is learnt. */
export const intervals = [0, 1, 3, 7, 16, 35];
const dayLength = 86_400_000;
const untried: Skill = {tries: 0, right: 0, time: 0, misses: 0.3, pace: 4000};
/** The share of a running mean that the latest try takes. */
const recency = 0.25;

function dayOf(date: string): number {
	return Date.parse(date) / dayLength;
}

function towards(mean: number, latest: number): number {
	return mean + (latest - mean) * recency;
}

function afterTry({tries, right, time, misses, pace}: Skill, done: Try): Skill {
	if (!done.isRight) return {tries: tries + 1, right, time, misses: towards(misses, 1), pace};
	return {
		tries: tries + 1,
		right: right + 1,
		time: time + done.time,
		misses: towards(misses, 0),
		pace: towards(pace, done.time),
	};
}

export function trainingOf(notes: readonly DrillNote[]): Training {
	const cards = new Map<string, KeptCard>();
	const skills = new Map<string, Skill>();
	let lastTry: Try | undefined;
	const sprints = new Map<boolean, number>();
	for (const note of notes) {
		if (note.type === 'sprint') {
			sprints.set(note.noFlags, Math.max(note.right, sprints.get(note.noFlags) ?? 0));
			continue;
		}
		const {date, pattern} = note;
		const skill = skills.get(pattern) ?? untried;
		if (note.type === 'card') {
			// Reviewing one game twice is not a second mistake.
			if (cards.has(note.id)) continue;
			cards.set(note.id, {card: note, date, box: 0, due: dayOf(date), showings: 0});
			skills.set(pattern, {...skill, misses: towards(skill.misses, 1)});
			continue;
		}
		lastTry = note;
		skills.set(pattern, afterTry(skill, note));
		const kept = cards.get(note.card ?? '');
		if (!kept) continue;
		const box = note.isRight ? kept.box + 1 : 0;
		const due = dayOf(date) + (intervals[box] ?? Number.POSITIVE_INFINITY);
		cards.delete(kept.card.id);
		cards.set(kept.card.id, {...kept, box, due, showings: kept.showings + 1});
	}
	return {cards: [...cards.values()], skills, lastTry, sprints};
}

export function dueCards({cards}: Training, today: string): KeptCard[] {
	const day = dayOf(today);
	return cards.filter(({due}) => due <= day);
}

/** How often a pattern should come: more for misses, and somewhat more for slow answers. */
export function weightOf({skills}: Training, {id, by}: Pattern): number {
	const {misses, pace} = skills.get(id) ?? untried;
	return Math.round((10 + 150 * misses + Math.min(30, pace / 400)) * (by === 'clue' ? 0.4 : 1));
}

export function weakPattern(training: Training, random: Random): Pattern {
	const offered = patterns.filter(({id}) => id !== training.lastTry?.pattern);
	let left = random.below(offered.reduce((sum, pattern) => sum + weightOf(training, pattern), 0));
	return offered.find(pattern => {
		left -= weightOf(training, pattern);
		return left < 0;
	}) as Pattern;
}

/** A card that is due, unless it was the one just missed: that has to be read again, not remembered. */
export function nextCard(training: Training, today: string, pattern?: string): KeptCard | undefined {
	return dueCards(training, today).find(
		({card}) => card.id !== training.lastTry?.card && (pattern === undefined || card.pattern === pattern),
	);
}
