import {type Art, drawing} from '../art.js';

export const protectionIcons: Readonly<Record<string, Art>> = {
	salt: drawing(`
		..ssss..
		.sksksS.
		.SSSSSS.
		.cwwwwC.
		.cwwwwC.
		cwwwwwWC
		cwwwwWWC
		.CCCCCC.
	`),
	ransom: drawing(`
		..F.Fn..
		...rr...
		..FFnn..
		.FFyynn.
		FFyYnnnN
		FFnyynnN
		FnyyYnNN
		.nnnNNN.
	`),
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
	'chain-mail': drawing(`
		.ss..ss.
		sSsSSsSs
		SsSsSsSS
		s.sSsS.S
		..SsSs..
		..nyyn..
		.sSsSsS.
		.SsSsSS.
	`),
	anchor: drawing(`
		...ss...
		...sS...
		.wsssSS.
		...sS...
		w..sS..s
		ws.sS.sS
		.wsssSS.
		...sS...
	`),
	thread: drawing(`
		FFFFFn..
		.rrrR...
		.RRrr...
		.rrRRr..
		.RrrR.r.
		.rRRr.r.
		FFFFFn.r
		......r.
	`),
	ember: drawing(`
		..o...y.
		....o...
		.y......
		..RooR..
		.RoyyoR.
		TRoywoRT
		TTRooRTT
		.TTTTTT.
	`),
};
