import {type FlagKey, idleFlagsNotice} from '../cli/arguments.js';
import type {Command} from './mode.js';

export const ofAnyPlay: readonly FlagKey[] = ['seed', 'noGuess'];

/** It takes the flags of its mode, so that it can say that they do nothing. */
export function dailyCommand(mode: string, flags: readonly FlagKey[], usage: NonNullable<Command['usage']>): Command {
	const idle = flags.filter(flag => flag !== 'noGuess');
	return {
		flags,
		usage,
		open: given => ({
			opening: {type: 'start-daily', mode},
			notice: idleFlagsNotice(given, idle, 'a daily, which is the same for all'),
		}),
	};
}
