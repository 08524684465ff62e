import learn from './learn';
import puzzles from './puzzles';
import settings from './settings';

export default { learn, puzzles, settings };
