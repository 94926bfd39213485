import {type Art, drawing, mirrored} from './art.js';

/** What stands in a shop and in a shrine. Each is 18 pixels by 14, as a hero is. */
export const keepers: Readonly<Record<string, Art>> = {
	merchant: drawing(`
		.......ppc........
		.....ppppwpp......
		....PpppyyppP...y.
		.g..PPPPyYPPP.gywy
		.gg.gggggggggggGyY
		..GggykgggykggG.g.
		..y.ggggGggggG..g.
		....gRgGGGgRg..gG.
		.....gRwRwRg..rrR.
		...rrRGgggGRrrrR..
		..rrrrywwwyrrRR.b.
		.yrggrywwwyrRR.bcb
		yyYFFFFFFFFFFFFFFF
		nNnnnnNnnnnNnnnnNn
	`),
	shrine: mirrored(`
		......ttt
		....ttTTT
		...tTT..p
		..tT...pp
		..tT...pw
		..tT..ppw
		o.tT..pww
		y.tT...pw
		w.tT.YyyY
		w.tT...YY
		Y.tWWWWWW
		Y.tTtttRr
		.ttTtttTR
		tTTTTTTTT
	`),
};
