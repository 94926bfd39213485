import type {ButtonView} from '../../views/play/play-view.js';
import type {TimelineView} from '../../views/play/presenter.js';
import type {Player} from '../state/player.js';

export function playButton({isPlaying}: Player): ButtonView {
	return {label: isPlaying ? 'PAUSE' : 'PLAY', id: 'play', rank: 'main', action: {type: 'viewer-play'}};
}

export const speedButtons: readonly ButtonView[] = [
	{label: 'SLOWER', rank: 'more', action: {type: 'viewer-speed', by: -1}},
	{label: 'FASTER', rank: 'more', action: {type: 'viewer-speed', by: 1}},
];

export function timelineOf({time, length}: Player, markedTimes: readonly number[]): TimelineView {
	const shareAt = (moment: number): number => Math.min(1, moment / Math.max(1, length));
	return {played: shareAt(time), marks: markedTimes.map(shareAt)};
}
