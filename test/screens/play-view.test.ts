import {expect, test, vi} from 'vitest';
import {readingFor} from '../../source/lines/readings.js';
import {startJob} from '../../source/state/pending.js';
import * as gameViews from '../../source/views/classic/game-view.js';
import {shownOf} from '../../source/views/play/shown.js';
import {testApp} from '../support/app.js';
import {shown} from '../support/stage.js';

const beginner = options => testApp(options).do({type: 'start-preset', name: 'beginner'});

test('a side panel is drawn where there is room, and is always spoken', async () => {
	const {gameView} = gameViews;
	const panel = [{heading: 'The Serpent', text: [{text: 'The traps are one path.'}]}];
	vi.spyOn(gameViews, 'gameView').mockImplementation((...given) => ({...gameView(...given), panel}));
	const wide = (await shown(beginner({}))).text;
	for (const words of ['The Serpent', 'The traps are one path.', 'REVEAL', 'MENU']) expect(wide).toContain(words);
	expect((await shown(beginner({columns: 40, rows: 20}))).text).not.toContain('Serpent');
	expect(readingFor(beginner({}).state, 'status', {columns: 80, rows: 24})).toContain(
		'The Serpent. The traps are one path.',
	);
});

test('a job shows a sign of progress once it has run 200 ms', () => {
	const state = startJob(beginner({}).state, {
		name: 'hint',
		input: undefined,
		label: 'Thinking',
		onAnswer: later => later,
	});
	const speechAfter = wait =>
		shownOf({...state, now: state.now + wait})
			.view()
			.speech.map(({text}) => text)
			.join(' ');
	expect(speechAfter(199)).not.toContain('Thinking');
	expect(speechAfter(200)).toContain('Thinking');
});
