import {loadEverything} from '../../source/modes/list.js';

await loadEverything();
