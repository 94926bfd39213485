import type {Statistics} from '../../app/reader/statistics.js';
import {mostStars, type PathRecords} from './records.js';
import {pathRooms} from './rooms/list.js';

function progressText(cleared: PathRecords): string {
	const perfect = cleared.filter(({stars}) => stars === mostStars).length;
	return `${cleared.length} of ${pathRooms.length} cleared, ${perfect} with three stars`;
}

/** The map is its page. */
export const statistics: Statistics = {
	pages: () => [],
	overview: ({records: {path}}) => ({lines: path.length > 0 ? [['The path', progressText(path)]] : []}),
	json: ({records: {path}}) => ({path}),
};
