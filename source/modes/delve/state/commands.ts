import type {Action} from '../../../app/actions.js';
import {ruledCommand} from '../../../app/room/state/commands.js';
import {runCommand} from '../../../app/run/state/commands.js';
import type {Run} from '../../../run/runs.js';
import {InputError} from '../../../text/input-error.js';
import {heroes} from '../rules/index.js';
import {delveSeen, ruledFloor} from './sight.js';
import {asking, making, pass} from './trade.js';
import {retiring} from './ways.js';

const words: Readonly<Record<string, Action>> = {
	pass: making(pass),
	take: {type: 'delve-choice', of: 'relics'},
	relics: {type: 'delve-choice', of: 'relics'},
	buy: {type: 'delve-choice', of: 'wares'},
	shop: {type: 'delve-choice', of: 'wares'},
	wares: {type: 'delve-choice', of: 'wares'},
	sell: {type: 'delve-choice', of: 'sales'},
	retire: asking(retiring),
	'give up': asking(retiring),
	build: {type: 'open', screen: 'build'},
	summary: {type: 'open', screen: 'summary'},
	log: {type: 'open', screen: 'log'},
	legend: {type: 'open', screen: 'legend'},
	seed: {type: 'copy-command'},
};

/** "take 2", "buy 1 3" with the slot to give up, "sell 1" and "descend 2". Each counts from 1, as its list does. */
function numberedCommand(text: string): Action | undefined {
	const [, word, rest = ''] = /^(take|choose|buy|sell|descend)(?![a-z]) ?(.*)$/.exec(text) ?? [];
	if (word === undefined) return undefined;
	if (!/^\d{1,2}( \d)?$/.test(rest)) throw new InputError(`Give its number in the list, as in ${word} 1.`);
	const values = rest.split(' ').map(number => Number(number) - 1);
	if (word === 'descend') return making({type: 'descend', way: values[0]});
	return making({type: 'act', verb: word === 'choose' ? 'take' : word, values});
}

function refuseOthersAbility(run: Run, text: string): void {
	const {hero} = delveSeen(run);
	const [word] = text.replace(/^use ?/, '').split(' ');
	const owner = heroes.find(({id, ability}) => id !== hero.id && ability.name.toLowerCase() === word);
	if (owner) throw new InputError(`${owner.ability.name} is the ${owner.name}'s. Yours is ${hero.ability.name}.`);
}

/** The text is in lower case. On the map, a cell is a room of the floor. */
export function delveCommand(run: Run, text: string, isOnMap: boolean): Action | undefined {
	if (Object.hasOwn(words, text)) return words[text];
	refuseOthersAbility(run, text);
	const room = ruledFloor(delveSeen(run).room);
	return numberedCommand(text) ?? (room && ruledCommand(room, text)) ?? runCommand(run, text, isOnMap);
}
