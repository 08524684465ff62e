// The messages that only other screens than the board use, and that the start does not wait for.

import learn from './learn';
import puzzles from './puzzles';
import settings from './settings';

export default { learn, puzzles, settings };
