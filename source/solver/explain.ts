export {wasNeedlessGuess} from './deduce.js';
export {type Hint, hintFor} from './hint.js';
export {verdictOn} from './verdict.js';
