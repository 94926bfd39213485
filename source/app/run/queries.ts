import {mapOf, type Run, roomOf} from '../../run/runs.js';
import {rememberLast} from '../remember-last.js';

export const roomView = rememberLast((run: Run) => roomOf(run));

export const mapView = rememberLast((run: Run) => mapOf(run));
