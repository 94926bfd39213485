import type {Floor} from '../../../../run/model/run.js';
import type {Biome, Land} from '../biomes.js';
import {heroOf, pactsOf, rankOf, relicsAmong} from '../build.js';
import {guardianById} from '../laws/descent.js';
import type {Family, Hero, Relic} from '../model/pieces.js';

/** A picture of a piece is found by its `id`. */
export type PieceSight = {readonly id: string; readonly name: string; readonly text: string};
export type RelicSight = PieceSight & {readonly family: Family};
export type HeroSight = PieceSight &
	Pick<Hero, 'passive' | 'drawback'> & {readonly ability: PieceSight & {readonly cost: number}};
export type GuardianSight = PieceSight & {readonly letter: string; readonly rules: readonly string[]};
export type LandSight = {readonly biome: Biome; readonly guardian: GuardianSight};

export type BuildSight = {
	readonly hero: HeroSight;
	readonly rank: number;
	readonly pacts: readonly PieceSight[];
	/** By slot, from 0. */
	readonly relics: readonly RelicSight[];
};

function pieceSight({id, name, description}: Pick<Relic, 'id' | 'name' | 'description'>): PieceSight {
	return {id, name, text: description};
}

export function relicSight(relic: Relic): RelicSight {
	return {...pieceSight(relic), family: relic.family};
}

export function heroSight(hero: Hero): HeroSight {
	const {passive, drawback, ability} = hero;
	return {...pieceSight(hero), passive, drawback, ability: {...pieceSight(ability), cost: ability.cost}};
}

export function landSight({biome, guardian: id}: Land): LandSight {
	const guardian = guardianById(id);
	return {biome, guardian: {...pieceSight(guardian), letter: guardian.letter, rules: guardian.rules}};
}

export function buildSightOf(holder: Pick<Floor, 'held'>): BuildSight {
	return {
		hero: heroSight(heroOf(holder)),
		rank: rankOf(holder),
		pacts: pactsOf(holder).map(pieceSight),
		relics: relicsAmong(holder.held).map(relicSight),
	};
}
