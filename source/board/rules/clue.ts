import type {Voice} from './rule.js';

/** What one clue shows, and the voice in which it does. */
export type Clue = {readonly voice: Voice; readonly shown: number};

/** Where each clue has a voice of its own, the hundreds of an entry in a room's `shown` say which. */
const perVoice = 100;

/** The clue that an entry in a room's or a sight's `shown` stands for, under the room's voice. */
export function clueOf(roomVoice: Voice, code: number): Clue {
	const own = roomVoice.voices?.[Math.floor(code / perVoice)];
	return own ? {voice: own, shown: code % perVoice} : {voice: roomVoice, shown: code};
}

export function codeOf(roomVoice: Voice, {voice, shown}: Clue): number {
	return (roomVoice.voices?.indexOf(voice) ?? 0) * perVoice + shown;
}
