import {type Art, drawing} from '../art.js';

/** These have left the game, but the replays of earlier runs show them. */
export const formerRelicIcons: Readonly<Record<string, Art>> = {
	'amber-heart': drawing(`
		.oo..oo.
		oyyooooO
		oywyoooO
		oyyoNooO
		.ooNooO.
		..oooO..
		...oO...
		........
	`),
	stilts: drawing(`
		.F....F.
		.F....F.
		.F....F.
		.F....F.
		.Frr..F.
		.Fn.rrF.
		.F...nF.
		.n....n.
	`),
	laurel: drawing(`
		..g..g..
		.gG..Gg.
		gG....Gg
		.g....g.
		gG....Gg
		.gG..Gg.
		..gyyg..
		..r..r..
	`),
	'oil-press': drawing(`
		.FFFFFn.
		...sS...
		n.ssSS.n
		n.gGgG.n
		nnnnnnnn
		n..y...n
		n......n
		N.YyyY.N
	`),
};
