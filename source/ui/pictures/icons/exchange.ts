import {type Art, drawing} from '../art.js';

export const exchangeIcons: Readonly<Record<string, Art>> = {
	'silver-tongue': drawing(`
		.rr..rr.
		rrrrrrrr
		RwwwwwwR
		.RksskR.
		..rwsR..
		..wsSs..
		..wsSs..
		...sS...
	`),
	leech: drawing(`
		...GggG.
		..GgrrgG
		..GgwrgG
		.GggGGG.
		.GgG..r.
		.GggG...
		..GggGG.
		...GGggG
	`),
	alembic: drawing(`
		..cccc..
		.cwCCCcc
		..cC...c
		..cC...g
		.cwggC..
		cgggggC.
		cggGGGC.
		.CoyoC..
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
	'loaded-die': drawing(`
		.wwwwww.
		wkwwwkwW
		wwwwwwwW
		wwwrwwwW
		wwwwwwwW
		wkwwwkwW
		wwwwwwwW
		.WWWWWW.
	`),
	magnet: drawing(`
		..rrrr..
		.rrrrrR.
		rrR..rrR
		rR....rR
		rR....rR
		ws....ws
		ws....ws
		.y.yy.y.
	`),
	dynamo: drawing(`
		..yy.c..
		...yy.c.
		.SsssS..
		SoOoOoS.
		SoOoOoSs
		SoOoOoS.
		.SsssS..
		TTTTTTT.
	`),
	chalice: drawing(`
		yrrrrrrY
		ywyyyyYY
		.yyrryY.
		..yyYY..
		...yY...
		...yY...
		..yyYY..
		.yyyYYY.
	`),
	'blood-lamp': drawing(`
		...SS...
		..S..S..
		.SssssS.
		.SRrrRS.
		.SrwrrS.
		.SrrrrS.
		.SRrrRS.
		SssrssSS
	`),
};
