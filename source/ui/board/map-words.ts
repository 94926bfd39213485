import type {MapRoom, RoomWords} from '../../app/views/play/floor-view.js';
import type {Line, Span} from '../../app/words.js';
import type {Size} from '../../board/grid.js';
import {wrapped} from '../../text/wrap.js';

export function wordsOf({state, kinds, draught, words}: MapRoom): RoomWords {
	if (words) return words;
	const names = kinds.map(({names}) => names.at(-1) ?? '');
	const mayHoldStairs = state === 'unseen' && names.includes('stairs');
	const title =
		names.length === 1 ? names.join('') : mayHoldStairs ? 'stairs?' : names.length === 2 ? names.join(' or ') : '?';
	return {title, mayHoldStairs, note: draught === undefined ? undefined : `${draught} away`};
}

/** `isNarrowed` says that the stairs have few places left, which are then worth picking out. */
export function linesOf(room: MapRoom, {width, height}: Size, isNarrowed: boolean): Line[] {
	const {title, note, mayHoldStairs} = wordsOf(room);
	const broken = (span: Span): Line[] => {
		const words = span.text.split(' ').map(word => word.slice(0, width));
		return wrapped(words.join(' '), width).map(text => [{...span, text}]);
	};
	if (room.state === 'unseen')
		return broken({text: title, tone: mayHoldStairs && isNarrowed ? 'yellow' : 'grey'}).slice(0, height);
	const isDone = room.state === 'cleared';
	const brief = note !== undefined && note.length > width ? String(room.draught ?? note) : note;
	const foot: Line[] = brief ? [[{text: brief, tone: isDone ? 'white' : 'yellow'}]] : [];

	const hero: Line[] = room.isPresent ? [[{text: '@', strong: true}]] : [];
	const heading = broken({text: title, tone: isDone ? 'grey' : 'white', strong: !isDone});
	const wordings = [
		[...heading, ...hero, ...foot],
		[...heading.slice(0, 1), ...hero, ...foot],
		[...(room.isPresent ? hero : heading.slice(0, 1)), ...foot],
		room.isPresent ? hero : heading.slice(0, 1),
	];
	return wordings.find(lines => lines.length <= height) ?? [];
}
