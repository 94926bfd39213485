/** Sets V8 for a launch or a short command, and back again. The build's loader does it, so unbuilt source runs as it is. */
export function hurry(isOn: boolean): void {
	(import.meta as {readonly hurry?: (isOn: boolean) => void}).hurry?.(isOn);
}
