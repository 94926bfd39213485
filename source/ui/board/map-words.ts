import type {MapRoom} from '../../app/views/play/floor-view.js';
import type {Line, Span} from '../../app/words.js';
import type {Size} from '../../board/grid.js';
import {wrapped} from '../../text/wrap.js';

/** `isNarrowed` says that the stairs have few places left, which are then worth picking out. */
export function linesOf(room: MapRoom, {width, height}: Size, isNarrowed: boolean): Line[] {
	const {title, note, brief = note, mayHoldStairs} = room.words;
	const broken = (span: Span): Line[] => {
		const words = span.text.split(' ').map(word => word.slice(0, width));
		return wrapped(words.join(' '), width).map(text => [{...span, text}]);
	};
	if (room.state === 'unseen')
		return broken({text: title, tone: mayHoldStairs && isNarrowed ? 'yellow' : 'grey'}).slice(0, height);
	const isDone = room.state === 'cleared';
	const fitting = note !== undefined && note.length > width ? brief : note;
	const foot: Line[] = fitting ? [[{text: fitting, tone: isDone ? 'white' : 'yellow'}]] : [];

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
