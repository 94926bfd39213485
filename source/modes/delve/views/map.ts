import {rememberLast} from '../../../app/remember-last.js';
import type {KnownFloor} from '../../../app/run/front.js';
import type {KindView, MapRoom} from '../../../app/views/play/floor-view.js';
import type {Span, Tone} from '../../../app/words.js';
import {cellName} from '../../../board/coordinates.js';
import type {Cell} from '../../../board/grid.js';
import {cellsOf} from '../../../board/grid.js';
import {delveMapOf, ruleset} from '../rules/index.js';
import type {DelveMapCell} from '../rules/sight.js';
import type {Delve, RoomKind} from '../rules/state.js';
import {roomKinds} from '../rules/state.js';
import {glimpseSpans, prizeOf} from './cards.js';
import {roomLetters, roomRules} from './rooms.js';

const tones: Readonly<Record<RoomKind, Tone>> = {
	hall: 'white',
	champion: 'red',
	shop: 'green',
	shrine: 'cyan',
	den: 'yellow',
};

const nameOf = (kind: RoomKind): string => (kind === 'den' ? 'stairs' : kind);

function kindOf(kind: RoomKind): KindView {
	return {letter: roomLetters[kind], name: nameOf(kind)};
}

function roomOf({state, isPresent, isReachable, doors, types, words, glimpse}: DelveMapCell): MapRoom {
	const card = state === 'seen' ? glimpse?.card : undefined;
	const guardian = ruleset.guardians.find(({id}) => id === glimpse?.card?.foe);
	const note = card && (card.kind === 'den' ? 'stairs' : card.hasRelic ? 'relic' : prizeOf(card));
	return {
		state,
		isPresent,
		doors,
		isNext: isReachable && state !== 'cleared',
		kinds: types.map(kindOf),
		words: {title: guardian?.bareName ?? words, note},
	};
}

export const delveFloor = rememberLast((run: Delve): KnownFloor => {
	const map = delveMapOf(run);
	const {width, height, present, cells, summary, legend} = map;
	const kinds = roomKinds.map(kindOf);
	const aboutAt = (at: Cell): {name: string; picture?: string | undefined; text: Span[]} => {
		const {state, words, glimpse} = cells[at] as DelveMapCell;
		if (!glimpse || (state === 'cleared' && glimpse.kind !== 'shop' && glimpse.kind !== 'shrine'))
			return {name: words, text: [{text: 'Cleared.'}]};
		return {name: glimpse.name, picture: glimpse.card?.foe, text: glimpseSpans(glimpse)};
	};
	return {
		view: {width, height, present, rooms: cells.map(roomOf), kinds},
		reachable: cellsOf(map).filter(cell => cells[cell]?.isReachable),
		outlook: summary,
		wordsAt: at => `${aboutAt(at).name}. ${cells[at]?.glimpse?.text}`,
		panelAt(at) {
			const {name, picture, text} = aboutAt(at);
			return [{heading: `${cellName(map, at)} ${name}`, picture, text}];
		},
		reading:
			'A room that you have seen shows its foe and its prize, and any other what it could be. A yellow line between two rooms is a passage. The torch lights so many fights on each floor; later ones pay nothing.',
		kinds: roomKinds.map(kind => [nameOf(kind), roomRules[kind], tones[kind]]),
		laws: legend,
	};
});
