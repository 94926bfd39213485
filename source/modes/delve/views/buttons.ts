import type {AppState} from '../../../app/app-state.js';
import type {PlayScreen} from '../../../app/play/screen.js';
import {pressingButton, ruledDiggingButtons, rulesButton, tidyButton, whyButton} from '../../../app/room/views/aids.js';
import {aimingButtons} from '../../../app/run/views/hud.js';
import {menuButton, moreButton} from '../../../app/views/play/buttons.js';
import type {ButtonView} from '../../../app/views/play/play-view.js';
import type {Run} from '../../../run/runs.js';
import type {DelveSight} from '../rules/index.js';
import {nextChoice} from '../state/choices.js';
import {delveSeen} from '../state/sight.js';
import {buildButton} from './hud.js';

export const wideTerminal = 78;

const hintButton: ButtonView = {label: 'HINT', action: {type: 'hint'}};
const mapButton: ButtonView = {label: 'MAP', action: {type: 'map'}};
const doorsButton: ButtonView = {label: 'DOORS', action: {type: 'doors'}};
const retireButton: ButtonView = {label: 'RETIRE', action: {type: 'delve-ask', move: {type: 'abandon'}}};
const relicButton: ButtonView = {label: 'RELIC', action: {type: 'delve-choice', of: 'relics'}};

/** A relic that has been put off is not spoken of again until the room is done. */
export function isRelicDue({offers, room, relics, depth}: DelveSight): boolean {
	return offers.length > 0 && (room.isCleared || (depth === 1 && relics.length === 0));
}

/** What takes the places of the digging buttons only opens a choice: a last, stray tap lands there. */
function onwardButtons(sight: DelveSight): ButtonView[] {
	const {room, offers, wares, ways} = sight;
	const trade = room.type === 'stairs' ? 'SHARD' : room.type.toUpperCase();
	const offered: Record<string, ButtonView | false> = {
		relics: offers.length > 0 && relicButton,
		wares: wares.length > 0 && {label: trade, action: {type: 'delve-choice', of: 'wares'}},
		ways: ways.length > 0 && {label: 'STAIRS', action: {type: 'delve-choice', of: 'ways'}},
	};
	const main = offered[nextChoice(sight) ?? ''] || doorsButton;
	const others = [
		...Object.values(offered),
		sight.hasAmulet && retireButton,
		doorsButton,
		buildButton,
		rulesButton,
	].filter(button => button !== false);
	return [
		{...main, rank: 'main', key: 'Enter'},
		...others.filter(button => button !== main).slice(0, 2),
		moreButton,
		mapButton,
		menuButton,
	];
}

function endButtons({spotlight}: PlayScreen): ButtonView[] {
	return [
		{label: 'SUMMARY', rank: 'main', key: 'Enter', action: {type: 'open', screen: 'summary'}},
		spotlight?.reason ? whyButton : buildButton,
		{label: 'REPLAY', action: {type: 'watch'}},
		moreButton,
		{label: 'NEW', action: {type: 'new'}},
		menuButton,
	];
}

export function buttonsOf(state: AppState, screen: PlayScreen, run: Run): ButtonView[] {
	const sight = delveSeen(run);
	if (screen.aim) return aimingButtons(run, screen.aim);
	if (run.status !== 'alive') return endButtons(screen);
	if (sight.room.isCleared) return onwardButtons(sight);
	const abilities = sight.abilities.map(
		({name}, slot): ButtonView => ({
			label: name.toUpperCase(),
			key: String(slot + 1),
			action: {type: 'ability', slot},
		}),
	);
	// A phone shows the extras, so there HINT turns into WHY or DONE where it stands.
	const [inExtras, inMain] =
		state.terminal.width < wideTerminal ? [pressingButton(state)] : [undefined, pressingButton(state)];
	const pressing = inMain ?? (isRelicDue(sight) ? relicButton : undefined);
	const extras = [
		...abilities,
		inExtras ?? hintButton,
		sight.room.rules.length > 1 || sight.room.type === 'vault' ? rulesButton : buildButton,
	];
	return [
		...ruledDiggingButtons(state),
		tidyButton,
		moreButton,
		pressing ? {...pressing, id: 'pressing'} : mapButton,
		menuButton,
		...extras.map((button): ButtonView => ({...button, rank: 'more'})),
	];
}
