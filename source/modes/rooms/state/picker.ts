import type {Action, ActionOf} from '../../../app/actions.js';
import type {AppState, Dialog, Entry} from '../../../app/app-state.js';
import {changeSettings} from '../../../app/navigation.js';
import {freshId} from '../../../app/play/starting.js';
import {backEntry, showDialog} from '../../../app/stack.js';
import {pick, randomFrom} from '../../../board/random.js';
import {clashIn, refusalOf, rulesOf} from '../../../board/rules/combine.js';
import {allRules} from '../../../board/rules/list.js';
import type {Rule} from '../../../board/rules/rule.js';
import type {RoomSetup} from '../../../room/game.js';
import {listed} from '../../../text/phrases.js';
import {ruleRecord} from '../tallies.js';

export type PickerChoice = 'voice' | 'law' | 'reach' | 'extra' | 'grade';

const parts = {
	voice: {label: 'Clues', about: 'What a clue says.'},
	law: {label: 'Traps', about: 'How the traps may lie.'},
	reach: {label: 'Reach', about: 'Which tiles a clue counts.'},
	extra: {label: 'Extras', about: 'Less to go by, or more. Pick again to take one off.'},
} as const;

const grades = [
	['Gentle', 'A small room, with a leap or two.'],
	['Steady', 'A few leaps, each of two facts.'],
	['Tricky', 'Proofs of up to three facts.'],
	['Hard', 'Many leaps, and proofs of up to four facts.'],
	['Fiendish', 'The largest rooms, and the longest proofs.'],
] as const;

const back: Entry = {label: 'BACK', action: {type: 'pick-room'}};

const optional = (): Rule[] => allRules.filter(({part}) => part !== 'none');

/** What was picked last. A file that was edited by hand may name rules that cannot be. */
function pickedRules({settings}: AppState): Rule[] {
	const rules = optional().filter(({id}) => settings.roomRules.includes(id));
	return refusalOf(rules) === undefined ? rules : [];
}

const idsOf = (rules: readonly Rule[]): readonly string[] => rulesOf(rules.map(({id}) => id)).ids;

export function pickedSetup(state: AppState): RoomSetup {
	return {rules: idsOf(pickedRules(state)), grade: state.settings.roomGrade};
}

function clashOf(rules: readonly Rule[]): string | undefined {
	const clash = clashIn(rules);
	return clash && `${clash.rule.name} cannot go with ${clash.other.name}, since ${clash.because}.`;
}

function partDialog(state: AppState, part: keyof typeof parts, refusal: string | undefined): Dialog {
	const picked = pickedRules(state);
	const rest = picked.filter(rule => rule.part !== part);
	const entries = optional()
		.filter(rule => rule.part === part)
		.map((rule): Entry => {
			const isOn = picked.includes(rule);
			const toggled = isOn ? picked.filter(other => other !== rule) : [...picked, rule];
			const rules = part === 'extra' ? toggled : [...rest, rule];
			const clash = clashOf(rules);
			const label = rule.name;
			if (clash)
				return {
					label,
					detail: rule.line,
					card: {obstacle: 'Cannot go with your other rules.', isOn: false, choosing: 'asks'},
					action: {type: 'pick-room', choice: part, refusal: clash},
				};
			const {bestGrade} = ruleRecord(state.records.rooms, rule.id);
			const price = isOn ? 'picked' : bestGrade > 0 ? `won ${bestGrade}` : undefined;
			return {
				label,
				detail: rule.line,
				card: {price, isOn, choosing: 'asks'},
				tone: isOn ? 'green' : undefined,
				action: {type: 'pick-room', rules: idsOf(rules)},
			};
		});
	const none: Entry = {label: part === 'extra' ? 'NONE' : 'USUAL', action: {type: 'pick-room', rules: idsOf(rest)}};
	const {label, about} = parts[part];
	return {
		title: label,
		back: back.action,
		text: [refusal ? {text: refusal, tone: 'yellow'} : {text: about}],
		first: Math.max(
			0,
			entries.findIndex(({card}) => card?.isOn),
		),
		entries: [...entries, none, back],
	};
}

function gradeDialog({settings}: AppState): Dialog {
	const entries = grades.map(
		([label, detail], index): Entry => ({
			label: `${index + 1} ${label}`,
			detail,
			card: {grade: index + 1, isOn: settings.roomGrade === index + 1, choosing: 'asks'},
			tone: settings.roomGrade === index + 1 ? 'green' : undefined,
			action: {type: 'pick-room', grade: index + 1},
		}),
	);
	return {title: 'Grade', back: back.action, text: [], first: settings.roomGrade - 1, entries: [...entries, back]};
}

/** Mostly one rule or two, since a third seldom makes a better room. */
function drawnRules(state: AppState): readonly string[] {
	const random = randomFrom('rules', freshId(state), state.now);
	let rules: Rule[] = [];
	for (let left = pick(random, [1, 1, 2, 2, 2, 3]); left > 0; left--) {
		const fits = (rule: Rule): boolean => !rules.includes(rule) && refusalOf([...rules, rule]) === undefined;
		rules = [...rules, pick(random, optional().filter(fits))];
	}
	return idsOf(rules);
}

function mainDialog(state: AppState): Dialog {
	const picked = pickedRules(state);
	const grade = state.settings.roomGrade;
	const {ids, all} = rulesOf(idsOf(picked));
	const choices = Object.entries(parts).map(([part, {label, about}]): Entry => {
		const names = picked.filter(rule => rule.part === part).map(({name}) => name);
		const value = names.length > 1 ? 'both' : listed(names) || (part === 'extra' ? 'none' : 'usual');
		return {label, value, detail: about, action: {type: 'pick-room', choice: part as PickerChoice}};
	});
	const start = (rules: readonly string[]): Action => ({type: 'start-room', setup: {rules, grade}});
	return {
		title: 'A room with rules',
		layout: 'picker',
		text: all.map(({line}) => ({text: line, tone: 'cyan'})),
		entries: [
			{label: 'START', tone: 'green', detail: `Deal ${ids.join('+')} at grade ${grade}.`, action: start(ids)},
			...choices,
			{
				label: 'Grade',
				value: String(grade),
				detail: grades[grade - 1]?.[1],
				action: {type: 'pick-room', choice: 'grade'},
			},
			{
				label: 'RANDOM',
				detail: 'Deal a room at this grade, under rules drawn at random.',
				action: start(drawnRules(state)),
			},
			backEntry,
		],
	};
}

/** Takes in a choice, which is remembered in the settings, and shows the next question. */
export function pickRoom(before: AppState, {choice, rules, grade, refusal}: ActionOf<'pick-room'>): AppState {
	const patch = {...(rules && {roomRules: rules}), ...(grade && {roomGrade: grade})};
	const state = rules || grade ? changeSettings(before, patch) : before;
	if (choice === undefined) return showDialog(state, mainDialog(state));
	return showDialog(state, choice === 'grade' ? gradeDialog(state) : partDialog(state, choice, refusal));
}
