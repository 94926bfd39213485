import type {Feature} from './feature.js';
import {exportFeature} from './files/exporting.js';
import {filesFeature} from './files/feature.js';
import {formFeature} from './forms.js';
import {readerFeature} from './reader/feature.js';

/** Those of the app's own features that no first frame needs. */
export const laterFeatures: readonly Feature[] = [formFeature, readerFeature, filesFeature, exportFeature];
