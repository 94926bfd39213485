import type {AppState} from '../../../app/app-state.js';
import {playScreenOf} from '../../../app/play/screen.js';
import {handlingCards, ruleCard, ruleCards} from '../../../app/room/views/pages.js';
import {captioned, picture} from '../../../app/views/pages/drawings.js';
import type {Block, Definition, Page} from '../../../app/views/pages/page.js';
import {downButton, prose} from '../../../app/views/pages/page.js';
import type {PageCard} from '../../../app/views/pages/sheet.js';
import {aside, cardColumns, itemRows, spaced, termCard, terms} from '../../../app/views/pages/sheet.js';
import {portraitSize} from '../../../app/views/picture-sizes.js';
import {backButton} from '../../../app/views/play/buttons.js';
import type {ButtonView} from '../../../app/views/play/play-view.js';
import type {Size} from '../../../board/grid.js';
import {duelRules, foeMarks} from '../help.js';
import {ruleset} from '../rules/index.js';
import type {DelveSight} from '../rules/sight.js';
import {delveIn} from '../state/sight.js';
import {guardianCard, iconBlock} from './codex.js';
import {shardSpans} from './ending.js';
import {powerText, relicText, tomeTerms} from './hud.js';

type Part = readonly [title: string, entries: readonly Definition[]];

const codexButton: ButtonView = {label: 'CODEX', action: {type: 'open', screen: 'codex'}};

function crownWords({shards, hasCrown, isCrownInReach}: DelveSight): string {
	const outlook = hasCrown
		? 'The crown is yours.'
		: isCrownInReach
			? 'A guardian that takes no heart leaves one.'
			: 'The crown is out of reach.';
	return `Shards ${shards} of ${ruleset.numbers.amuletDepth}. ${outlook}`;
}

/** Each piece of the build with its text, under a title. */
export function buildParts(sight: DelveSight): Part[] {
	const {hero, powers, relics, slots, pacts, hardships, guardian} = sight;
	return [
		[`Relics, ${relics.length} of ${slots}`, relics.map(relic => [relic.name, relicText(relic)])],
		[hero.name, [['Gift', hero.text, 'green'], ...powers.map((power): Definition => [power.name, powerText(power)])]],
		['Pacts', pacts.map(({name, text}) => [name, text])],
		['Hardships', hardships.map(({name, text}) => [name, text])],
		['Tomes', tomeTerms(sight)],
		[
			'Ahead',
			[
				[guardian.name, guardian.text, 'red'],
				['The crown', crownWords(sight), 'yellow'],
			],
		],
	];
}

export function buildPage(state: AppState, width: number): Page {
	const sight = delveIn(state);
	const {hero, relics, pacts, guardian, shards} = sight;
	const [[held] = [], [, own = []] = [], , [, hardships = []] = []] = buildParts(sight);
	const icons =
		(kind: 'relic' | 'pact', pieces: typeof pacts) =>
		(inner: number): Block =>
			pieces.length > 0
				? spaced(...itemRows(pieces, {width: inner, least: 34}, (piece, each) => iconBlock(kind, piece, each)))
				: aside('None yet. Champions, guardians and shops have them.', inner);
	const cards: PageCard[] = [
		{title: hero.name, body: inner => captioned(picture(hero.id, portraitSize), left => terms(own, left), inner, 30)},
		...(pacts.length > 0 ? [{title: 'Pacts', body: icons('pact', pacts)}] : []),
		...termCard('Tomes', tomeTerms(sight)),
		...termCard('Hardships', hardships),
		{...guardianCard(guardian), note: 'holds the stairs'},
		{title: 'The crown', body: inner => [shardSpans(shards), ...prose(inner, crownWords(sight))]},
	];
	const first: PageCard = {
		title: held,
		body: icons(
			'relic',
			relics.map(relic => ({...relic, text: relicText(relic)})),
		),
	};
	return {
		title: 'Hero and relics',
		lines: [...cardColumns([first], width), ...cardColumns(cards, width, 37)],
		buttons: [downButton, codexButton, backButton],
	};
}

/** The rules of this board first, and then the duel, the marks and the keys. */
export function delveHelpPage(state: AppState, {width}: Size): Page {
	const {board} = delveIn(state).fight ?? {};
	const cards = [...termCard('A duel', duelRules), ...termCard("The foe's marks", foeMarks), ...handlingCards(state)];
	const lesson: ButtonView[] = board ? [{label: 'LESSON', action: {type: 'rule-lessons'}}] : [];
	return {
		title: 'Rules',
		lines: [...cardColumns(board ? ruleCards(board) : [], width, 56), ...cardColumns(cards, width, 50)],
		buttons: [downButton, ...lesson, codexButton, backButton],
	};
}

/** Stands before the first board under a rule. */
export function newRulePage(state: AppState, {width, height}: Size): Page {
	const rules = playScreenOf(state)?.newRules ?? [];
	return {
		title: rules.length > 1 ? 'New rules' : 'A new rule',
		lines: cardColumns(
			rules.map(id => ({...ruleCard(id, rules.length > 1 ? 0 : height - 2), note: undefined})),
			width,
			56,
		),
		buttons: [
			{label: 'FIGHT', rank: 'main', action: {type: 'back'}},
			{label: 'LESSON', action: {type: 'rule-lessons', rules}},
			downButton,
		],
	};
}
