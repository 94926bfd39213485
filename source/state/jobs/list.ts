export {dailyBoard, gameMove} from '../classic/jobs.js';
export {drill, review, verdict} from '../coach/jobs.js';
export {delveFrames, delveSummary} from '../delve/jobs.js';
export {timelineOf as timeline} from '../replay/timeline.js';
export {singleRoom} from '../rooms/jobs.js';
export {deathProof, firstFloor, runMove} from './runs.js';
export {hint, odds} from './solving.js';
