import {type Art, drawing, mirrored} from './art.js';

/** Each is 18 pixels by 14. */
export const heroes: Readonly<Record<string, Art>> = {
	rogue: drawing(`
		.......CC.......o.
		.....CCCCCC....oyo
		....CCCccCCC...oyo
		...CCCkkkkCCC..ywy
		...CCkkkkkkCC...n.
		...CCkykkykCC...n.
		...CCkkkkkkCC...n.
		.w.CCCRrrRCCC..ff.
		.w..CCrrrrCC..CFn.
		.s.CCCCRrCCCCCC.n.
		YyYCCCCCrRCCCC....
		.fCCCNnnnynNC.....
		.n..CCCCCCCCC.....
		...CCCCC.CCCCC....
	`),
	squire: drawing(`
		........rrr.......
		.......rrRRr....w.
		......ssss.Rr...w.
		.....swssss.R...w.
		....swsssssS....w.
		....skkkkkkS....w.
		....sssskssS....w.
		.....ssskSS....YyY
		yyyyyyySSSsss...n.
		ybbwbbybbbBSssssf.
		ywwwwwybbbBB....n.
		ybbwbbynynnN......
		.ybwbyBbbbBB......
		..yyy.SS.SSS......
	`),
	scholar: drawing(`
		.......BBBB.......
		...BBBbbbbbbBBB...
		.BBbbbbbbbbbbbbBB.
		..y..BBBBBBBB.....
		..y.WffffffffW....
		.yY.WNNNffNNNW....
		....WNcNNNNcNW....
		....WffffFfffW....
		....WwwwwwwwwW....
		...BBWwwRRwwWBB...
		..BbbBWwwwwWBbbB..
		.BbbbbBWwwWBbbbbB.
		.BfwwwwwnnwwwwwfB.
		.BRRRRRRNNRRRRRRB.
	`),
	witch: drawing(`
		..........PPP.....
		........PPpP.P....
		.......PpppP......
		......PppppPP...c.
		......YYyyYYY..cwc
		..PPPPpppppPPPP.c.
		.....oggggggo...n.
		....ooykggkyoo..n.
		....oogggGggoo..n.
		...ooO.gRRg.Ooo.g.
		...oOPPPggPPPOPPn.
		....PPpppyppPP..n.
		...PPppppppppPP.n.
		..PPPpPppppPpPPPN.
	`),
	monk: mirrored(`
		......Yyy
		....Yy...
		...Y..fff
		...y.ffff
		...Y.ffff
		....fNNff
		....Fffff
		.....fffR
		....OoFFF
		...Ooonof
		..OooOonf
		..OoooOff
		.OOOoooOO
		OooooOOoo
	`),
};
