import {Box, Text} from 'ink';
import {Component, type ReactNode} from 'react';
import {isTooSmall, smallestTerminal} from '../../app/queries.js';
import {LookContext, lookOf} from '../look.js';
import {type Stage, StageContext} from '../stage.js';
import {useSelect} from '../use-select.js';
import {componentFor, layoutOf} from './layouts.js';

function CurrentScreen(): ReactNode {
	const look = useSelect(lookOf);
	const Body = componentFor(useSelect(layoutOf));
	const isCramped = useSelect(isTooSmall);
	const {width, height} = smallestTerminal;
	return (
		<LookContext value={look}>
			<Box flexDirection="column" alignItems="center" width={look.columns} height={look.rows}>
				{isCramped ? (
					<Text>{`Too small: Minedelve needs more room, ${width}x${height}. The game waits; q quits.`}</Text>
				) : (
					<Body />
				)}
			</Box>
		</LookContext>
	);
}

type Props = {readonly stage: Stage; readonly onError: (error: unknown) => void};

/** Catches errors of rendering itself, since Ink would lose the message and exit with status 0. */
export class App extends Component<Props, {readonly hasFailed: boolean}> {
	override state = {hasFailed: false};

	static getDerivedStateFromError(): {hasFailed: boolean} {
		return {hasFailed: true};
	}

	override componentDidCatch(error: unknown): void {
		this.props.onError(error);
	}

	override render(): ReactNode {
		return <StageContext value={this.props.stage}>{!this.state.hasFailed && <CurrentScreen />}</StageContext>;
	}
}
