import {Box} from 'ink';
import TextInput from 'ink-text-input';
import type {ReactNode} from 'react';
import {folded, unfolded} from '../app/keys/prompt-editor.js';
import {promptOf} from '../app/stack.js';
import type {Line} from '../app/words.js';
import {Spans} from './lines.js';
import {useLook} from './look.js';
import {useStage} from './stage.js';
import {useSelect} from './use-select.js';

const labels = {command: 'Command: ', seed: 'Seed: '} as const;
const capsLockTip: Line = [{text: ' Caps Lock? Small f flags.', tone: 'grey'}];
const widest = 44;

export function Prompt({height}: {readonly height: number}): ReactNode {
	const {store} = useStage();
	const {columns} = useLook();
	const prompt = useSelect(promptOf);
	if (!prompt) return null;
	return (
		<Box width={Math.min(widest, columns - 2)} height={height} flexShrink={0} overflowY="hidden">
			<Box flexShrink={0}>
				<Spans line={[{text: labels[prompt.purpose], tone: 'yellow', strong: true}]} />
			</Box>
			<TextInput
				value={folded(prompt.text)}
				onChange={text => store.dispatch({type: 'prompt', prompt: {...prompt, text: unfolded(text, prompt.text)}})}
				onSubmit={() => store.dispatch({type: 'submit', text: prompt.text})}
			/>
			{prompt.purpose === 'command' && /^F+$/.test(prompt.text) && <Spans line={capsLockTip} />}
		</Box>
	);
}
