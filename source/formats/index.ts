import type {Game} from '../game/game.js';
import type {Replay} from '../game/replay.js';
import {InputError} from '../text/input-error.js';
import {quoted} from '../text/printable.js';
import {replayFrom} from './convert.js';
import {textOf} from './decode.js';
import type {Content, Origin} from './format.js';
import {faultAt, linesIn} from './lines.js';
import {exported, formats} from './list.js';

export {type AnyReplay, anyReplayFrom, gameFrom, onlyRoom, onlyWatched, replayFrom} from './convert.js';
export type {Content} from './format.js';
export {gameIdOf} from './game-id.js';
export {rawvfText} from './rawvf/write.js';
export {replayText} from './replay-file.js';
export {saveText} from './save.js';

/** Tells the format by content alone. Throws an InputError that names the line and the cause. */
export function readContent(bytes: Uint8Array): Content {
	const source = {bytes, text: textOf(bytes)};
	const format = formats.find(({recognises}) => recognises(source));
	if (format) return format.read(source);

	const known = 'a board, position, saved game or recording that Minedelve knows';
	const example = 'such as rows like "..*" or the ID "3x2:0,0,u04"';
	const first = linesIn(source.text).next().value;
	if (first && !source.text.includes('\0'))
		throw faultAt(first.number, `${quoted(first.text, 24)} does not begin ${known}, ${example}`);
	throw new InputError(
		new TextDecoder().decode(bytes).trim() === '' ? 'It is empty.' : `It is not ${known}, ${example}.`,
	);
}

export type ExportFormat = {
	readonly name: string;
	/** Without the dot. */
	readonly extension: string;
	/** Throws an InputError for a game whose mines are not laid yet. */
	readonly write: (played: Game | Replay) => string | Uint8Array;
};

function originOf({practice, setup}: Game): Origin {
	if (practice) return 'known';
	if (setup.judged) return 'judged';
	return setup.noGuess ? 'no-guess' : setup.standard ? 'standard' : 'random';
}

export const exportFormats: readonly ExportFormat[] = exported.flatMap(({name, exporter}) => {
	if (!exporter) return [];
	const write: ExportFormat['write'] = played =>
		'moves' in played
			? exporter.write(played, 'random')
			: exporter.write(replayFrom({kind: 'game', game: played}), originOf(played));
	return [{name, extension: exporter.extension, write}];
});
