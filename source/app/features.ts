import {classicFeature} from '../modes/classic/mode.js';
import {sharingFeature} from '../modes/classic/state/sharing.js';
import {coachFeature} from '../modes/coach/mode.js';
import {delveFeature} from '../modes/delve/mode.js';
import {lessonFeature} from '../modes/path/mode.js';
import {roomFeature} from '../modes/rooms/mode.js';
import {cursorFeature} from './cursor.js';
import {assemble, type Parts} from './feature.js';
import {filesFeature} from './files/feature.js';
import {formFeature} from './forms.js';
import {handsFeature} from './hands.js';
import {navigationFeature} from './navigation.js';
import {oddsFeature} from './odds.js';
import {overlayFeature} from './overlays.js';
import {playFeature} from './play/feature.js';
import {startingFeature} from './play/starting.js';
import {readerFeature} from './reader/feature.js';
import {replayFeature} from './replay/state/feature.js';
import {runFeature} from './run/feature.js';
import {seedFeature} from './seeding.js';

/** The footer and the help give keys in this order, so navigation, with help and the way out, stays last. */
export const parts: Parts = assemble([
	overlayFeature,
	formFeature,
	seedFeature,
	lessonFeature,
	cursorFeature,
	playFeature,
	classicFeature,
	startingFeature,
	sharingFeature,
	runFeature,
	roomFeature,
	delveFeature,
	replayFeature,
	coachFeature,
	oddsFeature,
	readerFeature,
	handsFeature,
	filesFeature,
	navigationFeature,
]);
