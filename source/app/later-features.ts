import type {Feature} from './feature.js';
import {filesFeature} from './files/feature.js';
import {formFeature} from './forms.js';
import {readerFeature} from './reader/feature.js';

/** Those of the app's own features that no first frame needs. */
export const laterFeatures: readonly Feature[] = [formFeature, readerFeature, filesFeature];
