import type {ReactNode} from 'react';
import {areaOf} from '../board/grid.js';
import {counted, InputError, quoted} from '../board/text.js';
import {checkSetup} from '../classic/setup.js';
import {ButtonRow, type ButtonSpec, buttonHeight} from '../components/button.js';
import {Frame, Speech, spokenLines} from '../components/frame.js';
import {useLook} from '../components/look.js';
import {Stepper} from '../components/stepper.js';
import {useSelect} from '../components/use-select.js';
import {firstFloorTraps} from '../content/runs.js';
import type {AppState} from '../state/app-state.js';
import {customSetup, type FormScreen, forms} from '../state/forms.js';
import {screenOf} from '../state/stack.js';
import type {Span} from '../state/words.js';
import type {Settings} from '../storage/settings.js';

const titles = {custom: 'Custom game', delve: 'Enter the dungeon'} as const;

const buttons: readonly ButtonSpec[] = [
	{label: 'START', colour: 'green', action: {type: 'submit-form'}},
	{label: 'SEED', action: {type: 'prompt', prompt: {purpose: 'seed', text: ''}}},
	{label: 'BACK', action: {type: 'back'}},
];

function customSummary(settings: Settings): Span {
	const setup = customSetup(settings);
	try {
		checkSetup(setup);
	} catch (error) {
		if (!(error instanceof InputError)) throw error;
		return {text: error.message, tone: 'yellow'};
	}
	const density = ((100 * setup.mines) / areaOf(setup)).toFixed(1);
	return {text: `Density ${density}% (Expert has 20.6%)${setup.noGuess ? ', no-guess' : ''}.`};
}

function delveSummary({floorSize, traps}: Settings): Span {
	return {
		text: `Up to ${floorSize ** 2} rooms a floor, with ${counted(firstFloorTraps(traps), 'trap')} in a first-floor hall. ${floorSize > 2 ? 'The amulet is on floor 5.' : 'Floors this small hold no shrine.'}`,
	};
}

function summaryOf({settings, seed}: AppState, screen: FormScreen): Span[] {
	const seeded: Span[] = seed === undefined ? [] : [{text: `Seed ${quoted(seed, 28)}`, tone: 'cyan'}];
	return [screen === 'custom' ? customSummary(settings) : delveSummary(settings), ...seeded];
}

export function FormScreenView({screen}: {readonly screen: FormScreen}): ReactNode {
	const {columns, rows} = useLook();
	const width = Math.min(60, columns - (columns > 44 ? 2 : 0));
	const {form, settings} = useSelect(state => ({form: screenOf(state, screen), settings: state.settings}));
	const speech = useSelect(state => spokenLines(state, width, summaryOf(state, screen)));
	const fields = forms[screen];
	const spare = rows - 2 - (fields.length + 1) * buttonHeight;
	return (
		<Frame title={titles[screen]}>
			{fields.map(({setting, label, bigStep, show = String}, field) => {
				const isFocused = field === form?.field;
				const value = isFocused && form.typed !== undefined ? `${form.typed}_` : show(settings[setting]);
				return <Stepper key={setting} {...{field, label, value, bigStep, isFocused, width}} />;
			})}
			<Speech lines={spare > 4 ? [[], ...speech] : speech} height={Math.min(spare, Math.max(5, speech.length + 1))} />
			<ButtonRow buttons={buttons} width={width} />
		</Frame>
	);
}
