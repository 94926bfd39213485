import type {Action, ActionOf} from '../../../app/actions.js';
import {type AppState, say} from '../../../app/app-state.js';
import type {Press, Verb} from '../../../app/feature.js';
import {digAtCursor, diggingVerb} from '../../../app/play/digging.js';
import {changePlayScreen, playScreenOf} from '../../../app/play/screen.js';
import {contextOf} from '../../../app/queries.js';
import {actInRuledRoom, hintInRuledRoom, jumpInRuledRoom} from '../../../app/room/state/aids.js';
import {isUndecided, ruledRoomOf} from '../../../app/room/state/in-play.js';
import {readProof} from '../../../app/room/state/spotlight.js';
import {aimingVerb, aimOf} from '../../../app/run/state/abilities.js';
import {costlyFightDialog} from '../../../app/run/state/dialogs.js';
import {runPlayOf, showRoom} from '../../../app/run/state/screens.js';
import {showDialog, shownScreen} from '../../../app/stack.js';
import {type Cell, pointOf} from '../../../board/grid.js';
import type {Move} from '../../../board/moves.js';
import {stepTo} from '../../../run/sides.js';
import {InputError} from '../../../text/input-error.js';
import {counted} from '../../../text/phrases.js';
import {type DelveAbility, runMoveOf} from '../rules/index.js';
import {goOn} from './choices.js';
import {proofLine, sightIn} from './sight.js';
import {making} from './trade.js';
import {makeDelveMove} from './turn.js';
import {foreseen, glimpseWords, sideName} from './ways.js';

/** The Probe's text names its own price. */
export function abilityText({text, charges}: DelveAbility): string {
	return charges > 0 ? `${text} Costs ${counted(charges, 'charge')}.` : text;
}

function wary(state: AppState): AppState {
	return changePlayScreen(state, {waryOf: runPlayOf(state).cursor});
}

/** Uses an ability that needs no target, or starts to aim one. Only USE or Enter fires that, and never its own key. */
export function takeAbility(state: AppState, slot: number): AppState {
	const sight = sightIn(state);
	const ability = sight.abilities[slot];
	if (sight.status !== 'alive') throw new InputError('This run is over.');
	if (!ability) throw new InputError(`You have two abilities: 1 is the Probe, and 2 ${sight.abilities[1]?.name}.`);
	if (ability.obstacle !== undefined) return say(wary(state), ability.obstacle, 'yellow');
	if (ability.aim === 'none') return makeDelveMove(showRoom(state), {type: 'use', slot});
	const turning = ability.aim === 'line' ? ' Tab turns it.' : '';
	const free = ability.hearts > 0 && sight.room.freeRunes.length > 0 ? ' One rune is free.' : '';
	const aiming = changePlayScreen(showRoom(state), {aim: {slot, line: 'row'}});
	return say(aiming, `Aim ${ability.name}. ${abilityText(ability)}${free}${turning}`, 'magenta');
}

export function actInDelve(state: AppState, verb: Verb): AppState {
	const {status, room} = sightIn(state);
	const {cursor} = runPlayOf(state);
	const aim = aimOf(state);
	if (status !== 'alive') return state;
	if (aim) return makeDelveMove(wary(state), {type: 'use', slot: aim.slot, target: {cell: cursor, line: aim.line}});
	if (room.isCleared) return verb === 'reveal' ? goOn(state) : state;
	const tile = room.tiles[cursor];
	const isDoubtful = verb === 'reveal' && playScreenOf(state)?.waryOf === cursor && tile && isUndecided(tile);
	const calm = changePlayScreen(state, {waryOf: undefined});
	if (isDoubtful) return say(calm, 'Nothing was dug, in case that was a slip. Again to dig.', 'yellow');
	return room.lair ? digAtCursor(calm, verb) : actInRuledRoom(calm, verb);
}

export function moveInDelve(state: AppState, move: Move): AppState {
	const {run} = runPlayOf(state);
	const isDoubting =
		move.type === 'flag' &&
		ruledRoomOf(state)?.hasFalseClue &&
		sightIn(state).room.tiles[move.cell]?.shown !== undefined;
	if (isDoubting) return makeDelveMove(state, runMoveOf({type: 'suspect', cell: move.cell}));
	const dialog = run.status === 'alive' && sightIn(state).room.lair ? costlyFightDialog(run, move) : undefined;
	return dialog ? showDialog(state, dialog) : makeDelveMove(state, move);
}

/** A proof is worked out on its own board, and told in the cells of the floor. */
export function explain(state: AppState, by: number): AppState {
	const {room} = sightIn(state);
	const board = room.boards[playScreenOf(state)?.litBoard ?? 0];
	if (!board) throw new InputError('Only a room of traps has proofs to read.');
	const read = readProof(state, by);
	return {...read, messages: read.messages.map(span => ({...span, text: proofLine(room, board, span.text)}))};
}

export function hintInDelve(state: AppState): AppState {
	if (playScreenOf(state)?.spotlight?.cause === 'hint') return explain(state, 1);
	if (ruledRoomOf(state)) return hintInRuledRoom(state);
	return makeDelveMove(state, runMoveOf({type: 'hint', cell: runPlayOf(state).cursor}));
}

export function jumpInDelve(state: AppState, action: ActionOf<'jump'>): AppState {
	const isRuled = ruledRoomOf(state) && shownScreen(state).kind === 'play';
	return isRuled ? jumpInRuledRoom(state, action) : (state.parts.handlers.jump?.(state, action) ?? state);
}

export function verbInDelve(state: AppState, press: Press, cell: Cell): Verb | undefined {
	const context = contextOf(state);
	if (context === 'aim') return aimingVerb(state, cell);
	if (context === 'delving') return diggingVerb(state, press);
	return context === 'delve-cleared' && sightIn(state).room.tiles[cell]?.feature === 'stairs' ? 'reveal' : undefined;
}

/** The doors are open from the start, so while a room is unfinished a step against one only looks through it. */
export function atDoor(state: AppState, x: number, y: number): Action | undefined {
	const {room, status} = sightIn(state);
	const door = room.doors.find(({inside, side}) => {
		const [insideX, insideY] = pointOf(room, inside);
		return insideX + stepTo[side][0] === x && insideY + stepTo[side][1] === y;
	});
	if (!door || status !== 'alive' || aimOf(state)) return undefined;
	if (room.isCleared) return making(door.move);
	const text =
		door.obstacle ??
		`${sideName(door)}: ${glimpseWords(foreseen(sightIn(state), door.behind))}. The map takes you there.`;
	return {type: 'say', text, tone: 'cyan'};
}
