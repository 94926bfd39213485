import {type Art, drawing} from '../art.js';

export const wareIcons: Readonly<Record<string, Art>> = {
	heart: drawing(`
		.rr..rr.
		rwrrrrrR
		rwrrrrrR
		rrrrrrrR
		.rrrrrR.
		..rrrR..
		...rR...
		........
	`),
	oil: drawing(`
		...Fn...
		...cC...
		..cwcC..
		.cyyyyC.
		cywyyyYC
		cyyyyYYC
		cyyYYYYC
		.CCCCCC.
	`),
	charge: drawing(`
		....wcC.
		...wcC..
		..wcC...
		.wccccC.
		....cC..
		...cC...
		..cC....
		..c.....
	`),
	reroll: drawing(`
		..gggg.g
		.gG...gg
		gG...ggg
		........
		........
		ggg...Gg
		gg...Gg.
		g.gggg..
	`),
	shard: drawing(`
		....w...
		...wc..w
		w..wcC..
		..wccC..
		..wccCb.
		.wccCCb.
		.ccCCbb.
		..CCbb..
	`),
	gold: drawing(`
		..yyyy..
		.ywwyyY.
		ywyYYyyY
		ywyYyyyY
		yyyYyyyY
		yyyYYyYO
		.yyyyYO.
		..YYOO..
	`),
	relic: drawing(`
		.Y....Y.
		.Y....Y.
		..Y..Y..
		...yy...
		..ywpY..
		.yppppY.
		..ypPY..
		...YY...
	`),
	pact: drawing(`
		.wwwwwW.
		WwwwwwWW
		.wNNNw..
		.wwwww..
		.wNNrr..
		.wwrrRr.
		WwwwrR..
		.WWWr.r.
	`),
	slot: drawing(`
		..CccC..
		.C..w.C.
		C..wc..C
		c.wccc.c
		c...c..c
		C..c...C
		.C....C.
		..CccC..
	`),
	'blood-money': drawing(`
		..r.....
		..rr....
		.rwrR...
		rrrrRyy.
		rrrRywyY
		.RRyyYyY
		...yyyyY
		....YYY.
	`),
	offering: drawing(`
		.rr..rr.
		.rwrrrR.
		..rrrR..
		...rR...
		ywyyyyyY
		.yyyyYY.
		...yY...
		..yYYY..
	`),
	vigil: drawing(`
		...o....
		..oyo...
		..ywy...
		...k....
		..wwW...
		..wwW..Y
		..wwW.Y.
		YyyyyYY.
	`),
};
