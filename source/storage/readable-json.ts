import {editedJson, remainsOf} from '../formats/edited-json.js';

type Parsed = {readonly value: unknown; readonly isSound: boolean; readonly faultIndex?: number};

/** Parses JSON, or as much as can be read of it. The tolerant parser is far slower, so a launch does without it. */
export function readableJson(text: string): Parsed {
	try {
		return {value: JSON.parse(text), isSound: true};
	} catch {
		const {value, faultIndex} = editedJson(text);
		return faultIndex === undefined ? {value, isSound: true} : {value: remainsOf(text), isSound: false, faultIndex};
	}
}
