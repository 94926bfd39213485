import type {Action} from '../../../app/actions.js';
import type {AppState} from '../../../app/app-state.js';
import type {PlayScreen} from '../../../app/play/screen.js';
import {ruledReadings} from '../../../app/room/views/telling.js';
import {howToUse} from '../../../app/run/views/mode.js';
import {withMarks} from '../../../app/views/play/marks.js';
import type {PlayPresenter} from '../../../app/views/play/presenter.js';
import type {Run} from '../../../run/runs.js';
import type {RunPlay} from '../../../storage/session.js';
import {InputError} from '../../../text/input-error.js';
import {delveCommand} from '../state/commands.js';
import {delveSeen, proofLine, ruledFloor} from '../state/sight.js';
import {delveBoard} from './board.js';
import {delveMap} from './map.js';
import {buildParts, goalLines, legendLines} from './pages.js';
import {delveView} from './room-view.js';
import {summaryLines} from './summary.js';
import {abilityLine, choiceLines, delveTelling, doorLines} from './telling.js';

/** An ability that cannot be used at all is left to say so itself. */
function lackOf(run: Run, action: Action): string | undefined {
	const ability =
		action.type === 'ability' && run.status === 'alive' ? delveSeen(run).abilities[action.slot] : undefined;
	const isAimed = ability && ability.obstacle === undefined && ability.aim !== 'none';
	return isAimed ? `${ability.name} needs a target. ${howToUse(ability)}` : undefined;
}

function readingsOf(state: AppState, screen: PlayScreen, {run, log}: RunPlay): NonNullable<PlayPresenter['readings']> {
	const sight = delveSeen(run);
	const {room} = sight;
	const ruled = ruledFloor(room);
	const ofRules = ruled && ruledReadings(state, ruled);
	return {
		...ofRules,
		rules: () => [...goalLines(sight), ...(ofRules?.rules?.() ?? [])],
		why() {
			const board = room.boards[screen.litBoard ?? 0];
			if (!board || !ofRules?.why) throw new InputError('Only a room of traps has proofs to read.');
			return ofRules.why().map(line => proofLine(room, board, line));
		},
		choices: () => choiceLines(run),
		doors: () => doorLines(run),
		abilities: () => sight.abilities.map(abilityLine),
		build: () =>
			buildParts(sight).flatMap(([title, entries]) =>
				entries.length > 0 ? [`${title}:`, ...entries.map(([name, text]) => `${name}: ${text}`)] : [],
			),
		legend: () => legendLines(state),
		summary: () => summaryLines(state),
		log: () => log,
	};
}

export function delveMode(state: AppState, screen: PlayScreen, play: RunPlay): PlayPresenter {
	const {run, cursor} = play;
	return {
		view: () => delveView(state, screen, run),
		board: () => withMarks(delveBoard(run, cursor, screen), state),
		map: () => delveMap(state, run),
		// "go" always means a room, as it does on the map.
		command: text => (/^go\b/.test(text) ? delveCommand(run, text, true) : undefined),
		telling: () => delveTelling(state, screen, play),
		lacks: action => lackOf(run, action),
		readings: readingsOf(state, screen, play),
	};
}
