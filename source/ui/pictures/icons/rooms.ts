import {type Art, drawing} from '../art.js';

export const roomIcons: Readonly<Record<string, Art>> = {
	door: drawing(`
		..tttT..
		.tFnFnT.
		tnFnFnNT
		tSSSSSST
		tnFnFyNT
		tnFnFnNT
		tSSSSSST
		tnFnFnNT
	`),
	chest: drawing(`
		.nFFFFn.
		nyFnnnyN
		nynnnnyN
		YYYyyYYY
		nynykNyN
		nynyynyN
		nynnnnyN
		NYNNNNYN
	`),
	stairs: drawing(`
		......Ww
		......tT
		....WwtT
		....tTTT
		..WwtTTT
		..tTTTTT
		WwtTTTTT
		tTTTTTTT
	`),
	shop: drawing(`
		.rwrwrw.
		rrwrwrww
		RRWRWRWW
		n......n
		n.y..g.n
		n.y.bg.n
		FFFFFFFF
		nNnnnnNn
	`),
	shrine: drawing(`
		...p....
		..pwp.p.
		..pwwp..
		...pp...
		WWWWWWWt
		.tTttTT.
		..ttTT..
		WttttttT
	`),
	lair: drawing(`
		.wwwwww.
		wwwwwwwW
		wkkwwkkW
		wkkwwkkW
		wwwwwwwW
		.wwkkwW.
		.wwwwwW.
		.wWwWwW.
	`),
	vault: drawing(`
		..ssss..
		.s....S.
		.s....S.
		yyyyyyyY
		ywykkyyY
		yyykkyyY
		yyyykyYY
		YYYYYYYY
	`),
};
