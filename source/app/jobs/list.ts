export {dailyBoard, gameMove} from '../../modes/classic/state/jobs.js';
export {drill, review, verdict} from '../../modes/coach/state/jobs.js';
export {delveSummary} from '../../modes/delve/state/jobs.js';
export {singleRoom} from '../../modes/rooms/state/jobs.js';
export {withLogPlayed as oldReplay} from '../../storage/migrations/old-replays.js';
export {timelineOf as timeline} from '../replay/state/timeline.js';
export {deathProof, firstFloor, runMove} from '../run/jobs.js';
export {hint, odds} from './solving.js';
