import type {PencilColour} from '../../room/play.js';

/** Each colour's sign tells it apart where there is no colour, and is its key. */
export const colourSigns: Readonly<Record<PencilColour, string>> = {yellow: '%', cyan: '&', magenta: '='};
