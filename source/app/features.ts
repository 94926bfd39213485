import type {Settings} from '../storage/settings.js';
import {cursorFeature} from './cursor.js';
import {assemble, type Parts} from './feature.js';
import {navigationFeature} from './navigation.js';
import {oddsFeature} from './odds.js';
import {overlayFeature} from './overlays.js';
import {playFeature} from './play/feature.js';
import {nextGameFeature} from './play/next-game.js';
import {startingFeature} from './play/starting.js';
import {loadedFeatures} from './registry.js';
import {seedFeature} from './seed-pad.js';

/** The footer and the help give keys in this order, so navigation, with help and the way out, stays last. */
export function loadedParts(ownKeys: Settings['keys'] = {}): Parts {
	const features = [
		overlayFeature,
		seedFeature,
		cursorFeature,
		playFeature,
		...loadedFeatures(),
		startingFeature,
		oddsFeature,
		nextGameFeature,
		navigationFeature,
	];
	return assemble(features, ownKeys);
}
