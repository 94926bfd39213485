import type {AppState} from '../../../app/app-state.js';
import type {PlayScreen} from '../../../app/play/screen.js';
import {hintButton, ruledDiggingButtons, rulesButton, tidyButton, whyButton} from '../../../app/room/views/aids.js';
import {abilityButtons, aimingButtons, mapButton} from '../../../app/run/views/buttons.js';
import {menuButton, moreButton} from '../../../app/views/play/buttons.js';
import type {ButtonView} from '../../../app/views/play/play-view.js';
import type {DelveSight} from '../rules/sight.js';
import type {Delve} from '../rules/state.js';
import {choicesOf, delveSeen, isAtRest, nextOffering, summarySeen} from '../state/sight.js';
import {buildButton} from './hud.js';
import {hasPowerButton, isFirstFight} from './tips.js';

const onward = (label: string): ButtonView => ({
	label,
	id: 'onward',
	rank: 'main',
	key: 'Enter',
	action: {type: 'act', verb: 'reveal'},
});
const behindMore = (button: ButtonView): ButtonView => ({...button, rank: 'more'});

/** What takes the place of REVEAL only opens a choice: a last, stray tap lands there. */
function restButtons(sight: DelveSight, {spotlight, isVictoryDue}: PlayScreen): ButtonView[] {
	const labels = {relic: 'RELIC', stairs: 'STAIRS', door: 'DOORS', ware: '', sale: ''};
	const trade: ButtonView = {label: sight.room.toUpperCase(), key: 'g', action: {type: 'delve-offer', of: 'ware'}};
	const second = choicesOf(sight, 'ware').length > 0 ? [trade] : spotlight?.reason ? [whyButton] : [];
	const label = sight.fight?.isWaiting || isVictoryDue ? 'GO ON' : labels[nextOffering(sight)];
	return [onward(label), buildButton, mapButton, moreButton, ...second, menuButton];
}

function endButtons(run: Delve, {spotlight, missedAt = -1}: PlayScreen): ButtonView[] {
	const hasMissed = run.status === 'dead' && missedAt + 1 < summarySeen(run).missed.length;
	return [
		onward(hasMissed ? (missedAt < 0 ? 'MISSED' : 'NEXT') : 'SUMMARY'),
		buildButton,
		moreButton,
		{label: 'NEW', action: {type: 'new'}},
		...(spotlight?.reason ? [whyButton] : []),
		menuButton,
	];
}

/** Six in a fight, and a newcomer's first has five. All else is behind MORE. WHY is always fifth, as in a room. */
export function delveButtons(state: AppState, screen: PlayScreen, run: Delve): ButtonView[] {
	const sight = delveSeen(run);
	const {fight} = sight;
	const {aim, spotlight, isPencilling} = screen;
	if (aim) return aimingButtons(state, aim);
	if (run.status !== 'alive') return endButtons(run, screen);
	if (spotlight?.reading) return [onward('DONE'), buildButton, mapButton, moreButton, whyButton, menuButton];
	if (!fight || isAtRest(sight)) return restButtons(sight, screen);
	const digging = ruledDiggingButtons(state);
	if (isPencilling) return [...digging, {label: 'DONE', action: {type: 'pencil'}}, moreButton, menuButton];
	const isFirst = isFirstFight(state, run);
	const [own, ...others] = hasPowerButton(state, run) ? abilityButtons(state) : [];
	const head: ButtonView | undefined =
		fight.heads.length > 1 ? {label: 'HEAD', key: 'v', action: {type: 'next-head'}} : undefined;
	const pressing = spotlight?.cause === 'hint' ? whyButton : fight.hasPlainMoves ? tidyButton : head;
	const fifth = pressing ?? (own && {...own, rank: 'ordinary' as const});
	const displaced = [head, own].flatMap(button => (pressing && button && button !== pressing ? button : []));
	const extras = isFirst ? [] : [...displaced, ...others, buildButton, rulesButton];
	return [
		...digging.slice(0, 2),
		hintButton,
		moreButton,
		...(fifth ? [fifth] : []),
		menuButton,
		// More shortcuts would push WHY from its place.
		...extras.slice(0, pressing === whyButton ? 2 : 4).map(behindMore),
	];
}
