import {classicConcern} from '../modes/classic/concern.js';
import {sharingConcern} from '../modes/classic/state/sharing.js';
import {coachConcern} from '../modes/coach/concern.js';
import {delveConcern} from '../modes/delve/concern.js';
import {lessonConcern} from '../modes/path/state/concern.js';
import {roomConcern} from '../modes/rooms/concern.js';
import {assemble, type Parts} from './concern.js';
import {cursorConcern} from './cursor.js';
import {filesConcern} from './files/concern.js';
import {formConcern} from './forms.js';
import {handsConcern} from './hands.js';
import {navigationConcern} from './navigation.js';
import {oddsConcern} from './odds.js';
import {overlayConcern} from './overlays.js';
import {playConcern} from './play/concern.js';
import {startingConcern} from './play/starting.js';
import {readerConcern} from './reader/concern.js';
import {replayConcern} from './replay/state/concern.js';
import {runConcern} from './run/concern.js';
import {seedConcern} from './seeding.js';

/** The footer and the help give keys in this order, so navigation, with help and the way out, stays last. */
export const parts: Parts = assemble([
	overlayConcern,
	formConcern,
	seedConcern,
	lessonConcern,
	cursorConcern,
	playConcern,
	classicConcern,
	startingConcern,
	sharingConcern,
	runConcern,
	roomConcern,
	delveConcern,
	replayConcern,
	coachConcern,
	oddsConcern,
	readerConcern,
	handsConcern,
	filesConcern,
	navigationConcern,
]);
