import {afterAll, vi} from 'vitest';

// The quick tests share a process, where one file's fake timers would stop the next file's clock.
afterAll(() => void vi.useRealTimers());
