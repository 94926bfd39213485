import {expect, test} from 'vitest';
import {startJob} from '../../source/app/pending.js';
import {shownPresenterOf} from '../../source/app/views/play/shown.js';
import {readingFor} from '../../source/lines/readings.js';
import {testApp} from '../support/app.js';
import {shown} from '../support/stage.js';

const beginner = options => testApp(options).do({type: 'start-preset', name: 'beginner'});

test('a side panel is drawn where there is room, and is always spoken', async () => {
	const room = options =>
		testApp({seed: 'panel', ...options}).do({type: 'start-room', setup: {rules: ['serpent'], grade: 1}});
	const app = room({});
	const wide = (await shown(app)).text;
	for (const words of ['For example', 'One serpent, from', 'REVEAL', 'MENU']) expect(wide).toContain(words);
	expect((await shown(room({columns: 40, rows: 20}))).text).not.toContain('For example');
	expect(readingFor(app.state, 'status', {columns: 80, rows: 24})).toContain(
		'Serpent. The traps form one unbranched path.',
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
		shownPresenterOf({...state, now: state.now + wait})
			.view()
			.speech.map(({text}) => text)
			.join(' ');
	expect(speechAfter(199)).not.toContain('Thinking');
	expect(speechAfter(200)).toContain('Thinking');
});
