export {hint, odds, verdict} from './solving.js';
