import type {Ability, Aim, Run} from '../../../run/runs.js';
import {abilitiesOf, introductionOf, kindsOnFloor, legendOf, obstacleTo} from '../../../run/runs.js';
import type {RunPlay} from '../../../storage/session.js';
import {listed} from '../../../text/phrases.js';
import type {Action} from '../../actions.js';
import type {AppState} from '../../app-state.js';
import type {PlayScreen} from '../../play/screen.js';
import {withMarks} from '../../views/play/marks.js';
import type {PlayPresenter} from '../../views/play/presenter.js';
import {runCommand} from '../state/commands.js';
import {giftDialog} from '../state/dialogs.js';
import {runMap} from './map.js';
import {roomBoard} from './room-board.js';
import {roomView} from './room-view.js';
import {doorLines, runTelling, summaryLines} from './telling.js';

const exampleTargets: Record<Aim, readonly string[]> = {
	none: [],
	tile: ['B3'],
	line: ['row 3', 'column B'],
	room: ['B2'],
};

export function howToUse({name, aim}: Pick<Ability, 'name' | 'aim'>): string {
	const word = name.toLowerCase();
	const examples = exampleTargets[aim].map(target => `${word} ${target}`);
	return `Type ${listed(examples, 'or') || word}.`;
}

/** An ability that cannot be used at all is left to say so itself. */
function lackOf(run: Run, action: Action): string | undefined {
	if (action.type !== 'ability' || run.status !== 'alive' || obstacleTo(run, action.slot) !== undefined)
		return undefined;
	const ability = abilitiesOf(run)[action.slot];
	return ability && ability.aim !== 'none' ? `${ability.name} needs a target. ${howToUse(ability)}` : undefined;
}

export function runMode(state: AppState, screen: PlayScreen, play: RunPlay): PlayPresenter {
	const {run} = play;
	return {
		view: () => roomView(state, screen, run),
		board: () => withMarks(roomBoard(run, play.cursor, screen), state),
		map: () => runMap(state, screen, run),
		// "go" always means a room, as it does on the map.
		command: text => (text.startsWith('go') ? runCommand(run, text, true) : undefined),
		telling: () => runTelling(state, screen, play),
		lacks: action => lackOf(run, action),
		question: () => run.choice && giftDialog(run),
		readings: {
			legend: () => [
				...legendOf(run),
				...kindsOnFloor(run).map(({letter, name, rule}) => `${letter} is ${name}. ${rule}`),
			],
			doors: () => doorLines(run),
			abilities: () => abilitiesOf(run).map(ability => `${introductionOf(ability)} ${howToUse(ability)}`),
			summary: () => summaryLines(state),
			log: () => play.log,
		},
	};
}
