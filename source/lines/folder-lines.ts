import type {Folder} from '../storage/outside-files.js';
import {printable} from '../text/printable.js';

const mostNames = 40;

export function folderLines({path, entries}: Folder): string[] {
	const names = entries.slice(0, mostNames).map(({name, isFolder}) => printable(isFolder ? `${name}/` : name));
	const rest = entries.length > mostNames ? [`And ${entries.length - mostNames} more.`] : [];
	return [
		`${printable(path)} holds${names.length > 0 ? ':' : ' nothing.'}`,
		...names,
		...rest,
		'Type open and a path.',
	];
}
