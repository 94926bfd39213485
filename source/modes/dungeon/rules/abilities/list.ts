export {dowse} from './dowse.js';
export {foresight} from './foresight.js';
export {insight} from './insight.js';
export {lantern} from './lantern.js';
export {probe} from './probe.js';
export {sweep} from './sweep.js';
export {ward} from './ward.js';
