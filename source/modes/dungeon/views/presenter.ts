import type {AppState} from '../../../app/app-state.js';
import type {PlayScreen} from '../../../app/play/screen.js';
import {runMap} from '../../../app/run/views/map.js';
import {howToUse, runPresenter} from '../../../app/run/views/telling.js';
import {withHint} from '../../../app/views/play/marks.js';
import type {PlayPresenter} from '../../../app/views/play/presenter.js';
import {abilitiesOf} from '../rules/index.js';
import {introductionOf} from '../rules/words.js';
import {giftDialog} from '../state/dialogs.js';
import type {RunPlay} from '../stored.js';
import {carriedPart, runGauges, runTitle} from './hud.js';
import {dungeonRecord} from './record.js';
import {roomBoard} from './room-board.js';
import {roomView} from './room-view.js';
import {doorLines, runTelling, summaryLines} from './telling.js';

const firstTip = 'Cleared rooms tell how far away the stairs are.';

export function dungeonPresenter(state: AppState, screen: PlayScreen, play: RunPlay): PlayPresenter {
	const {run} = play;
	const shared = runPresenter(state);
	return {
		...shared,
		view: () => roomView(state, screen, run),
		board: () => withHint(roomBoard(run, play.cursor, screen), state),
		map: () =>
			runMap(state, () => ({
				...runTitle(run),
				gauges: runGauges(run),
				own: [carriedPart(run)],
				tip: run.depth === 1 ? firstTip : undefined,
			})),
		telling: () => runTelling(state, screen, play),
		record: () => dungeonRecord(run, roomBoard(run, play.cursor, screen)),
		question: () => run.choice && giftDialog(run),
		readings: {
			...shared.readings,
			doors: () => doorLines(run),
			abilities: () => abilitiesOf(run).map(ability => `${introductionOf(ability)} ${howToUse(ability)}`),
			summary: () => summaryLines(state),
		},
	};
}
