import type {Range} from '../text/range.js';

export const gradeRange: Range = {least: 1, most: 5};
export const defaultGrade = 2;
