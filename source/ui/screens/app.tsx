import {Box, Text} from 'ink';
import {Component, type ReactNode} from 'react';
import type {Dialog, Screen, ScreenKind} from '../../app/app-state.js';
import {holdingJob} from '../../app/pending.js';
import {isTooSmall, smallestTerminal} from '../../app/queries.js';
import {dialogOf, promptOf, shownScreen} from '../../app/stack.js';
import {LookContext, lookOf} from '../look.js';
import {type Stage, StageContext} from '../stage.js';
import {useSelect} from '../use-select.js';
import {DialogScreen} from './dialog.js';
import {FilesScreen} from './files.js';
import {FormScreen} from './form.js';
import {MapScreen} from './map.js';
import {MenuScreen} from './menu.js';
import {MoreScreen} from './more.js';
import {PickerScreen} from './picker.js';
import {PlayScreen} from './play.js';
import {ReaderScreen} from './reader.js';
import {KeypadScreen, SeedScreen} from './seed.js';
import {SettingsScreen} from './settings.js';
import {SplashScreen} from './splash.js';
import {WaitingScreen} from './waiting.js';

function drawnKind(screen: Screen): ScreenKind {
	return screen.kind === 'run-replay' && screen.showsMap && screen.frameAt(screen.wanted).map ? 'map' : screen.kind;
}

function screenFor(screen: ScreenKind): ReactNode {
	switch (screen) {
		case 'splash':
			return <SplashScreen />;
		case 'menu':
			return <MenuScreen />;
		case 'settings':
			return <SettingsScreen />;
		case 'custom':
		case 'delve':
			return <FormScreen />;
		case 'play':
		case 'replay':
		case 'run-replay':
			return <PlayScreen />;
		case 'files':
			return <FilesScreen />;
		case 'map':
			return <MapScreen />;
		default:
			return <ReaderScreen />;
	}
}

function dialogScreen(dialog: Dialog): ReactNode {
	switch (dialog.layout) {
		case 'keypad':
			return <KeypadScreen dialog={dialog} />;
		case 'picker':
			return <PickerScreen dialog={dialog} />;
		case 'more':
			return <MoreScreen dialog={dialog} />;
		default:
			return <DialogScreen dialog={dialog} />;
	}
}

function CurrentScreen(): ReactNode {
	const look = useSelect(lookOf);
	const {screen, dialog, isSeeding, isWaiting, isCramped} = useSelect(state => ({
		screen: drawnKind(shownScreen(state)),
		dialog: dialogOf(state),
		isSeeding: promptOf(state)?.purpose === 'seed',
		isWaiting: shownScreen(state).kind === 'menu' && holdingJob(state)?.holds === 'for-another-board',
		isCramped: isTooSmall(state),
	}));
	const {width, height} = smallestTerminal;
	const body = dialog ? (
		dialogScreen(dialog)
	) : isSeeding ? (
		<SeedScreen />
	) : isWaiting ? (
		<WaitingScreen />
	) : (
		screenFor(screen)
	);
	return (
		<LookContext value={look}>
			<Box flexDirection="column" alignItems="center" width={look.columns} height={look.rows}>
				{isCramped ? (
					<Text>{`Too small: Minedelve needs more room, ${width}x${height}. The game waits; q quits.`}</Text>
				) : (
					body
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
