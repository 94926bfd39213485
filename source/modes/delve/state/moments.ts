import type {Dialog, Entry} from '../../../app/app-state.js';
import type {Span} from '../../../app/words.js';
import {rulesOf} from '../../../board/rules/combine.js';
import {counted} from '../../../text/phrases.js';
import type {DelveSight} from '../rules/index.js';
import {heldRelics} from './goods.js';
import {ruledFloor} from './sight.js';
import {retireEntry} from './ways.js';

/** Stands before a guardian, or a room with rules that the player has not met. */
export function meetingDialog({room, guardian}: DelveSight, unmet: readonly string[]): Dialog {
	const rules = (ruledFloor(room)?.rules ?? []).map(({name, line}): Span => ({text: `${name}: ${line}`, tone: 'cyan'}));
	const isDen = room.type === 'stairs';
	const lesson: Entry = {
		label: 'LESSON',
		tone: 'green',
		detail: 'Three moves, at no risk to your run.',
		action: {type: 'rule-lessons', rules: unmet},
	};
	const onward: Entry = {label: isDen ? 'FIGHT' : 'SKIP', action: {type: 'dismiss'}};
	const entries = [...(unmet.length > 0 ? [lesson] : []), onward];
	if (!isDen) return {title: `New: ${unmet.map(id => rulesOf([id]).all[0]?.name).join(' + ')}`, text: rules, entries};
	const text: Span[] = [{text: guardian.text, tone: 'yellow'}, ...rules, {text: room.goal}];
	return {title: guardian.name, pictureId: guardian.id, rays: 'red', text, entries};
}

export function lairDialog({room, guardian}: DelveSight): Dialog {
	const {letter = 'm', name = 'monster', living = 1} = room.lair?.monsters[0] ?? {};
	const isDen = room.type === 'stairs';
	const text: Span[] = [
		...(isDen ? [{text: guardian.text, tone: 'yellow'} as const] : []),
		{text: 'No traps here. A clue adds up the levels of the monsters that it counts.', tone: 'cyan'},
		{text: `"${letter}=1 x${living}" means ${counted(living, name)} of level 1.`},
		{text: 'Dig those no stronger than you, and you grow. A stronger one costs a heart a level.'},
	];
	const entries: Entry[] = [{label: 'FIGHT', action: {type: 'dismiss'}}];
	return {
		title: isDen ? guardian.name : 'New: a lair',
		pictureId: isDen ? guardian.id : 'room:lair',
		rays: 'red',
		text,
		entries,
	};
}

export function triumphDialog(sight: DelveSight): Dialog {
	const {hasCrown, shards, wares, gold, hero, offers, score} = sight;
	const shard = shards.isCrownInReach ? wares.find(({kind}) => kind === 'shard') : undefined;
	const last = shard ? `The last shard would make it the crown: ${shard.gold} gold, and you have ${gold}.` : undefined;
	const buy: Entry[] = shard ? [{label: 'THE SHARD', tone: 'green', action: {type: 'delve-choice', of: 'wares'}}] : [];
	// A relic may be what brings the last shard within reach.
	const relic: Entry[] =
		offers.length > 0
			? [{label: 'RELIC', detail: 'A free one waits.', action: {type: 'delve-choice', of: 'relics'}}]
			: [];
	const goOn: Entry = {label: 'GO ON', detail: 'The stairs go on down, without end.', action: {type: 'dismiss'}};
	return {
		title: 'You win',
		pictureId: hasCrown ? 'crown' : 'triumph',
		rays: 'yellow',
		holding: heldRelics(sight),
		status: [{text: counted(score, 'point'), tone: 'yellow', strong: true}],
		text: [
			{text: `The ${hasCrown ? 'crown' : 'amulet'} is yours, ${hero.name}!`, tone: 'yellow', strong: true},
			{text: last ?? 'The run is a victory, however it ends.'},
		],
		entries: [...relic, ...buy, goOn, retireEntry],
	};
}
