import type { Mark } from '../backend/bindings';

/** The mark that the next move of a Wild game places. */
export const wild = $state<{ mark: Mark }>({ mark: 'X' });
