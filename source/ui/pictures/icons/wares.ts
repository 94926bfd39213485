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
	tome: drawing(`
		.RrrrrrR
		.RrryrrR
		.RrywyrR
		.RrywyrR
		.RrryrrR
		.RrrrrrR
		.RwwwwW.
		..RRRRRR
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
};
