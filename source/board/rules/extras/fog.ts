import type {Extra} from '../rule.js';

export const fog: Extra = {id: 'fog', part: 'extra', name: 'Fog', line: 'Some clues show no number.', fogShare: 0.25};
