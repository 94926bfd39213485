import type {Run} from '../../../run/runs.js';
import {type DelveSummary, delveSummaryOf} from '../rules/index.js';

export function delveSummary(run: Run): DelveSummary {
	return delveSummaryOf(run);
}
