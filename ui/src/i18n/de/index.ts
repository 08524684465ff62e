import about from './about';
import analysis from './analysis';
import board from './board';
import coach from './coach';
import common from './common';
import game from './game';
import home from './home';
import ladder from './ladder';
import learn from './learn';
import library from './library';
import people from './people';
import puzzles from './puzzles';
import settings from './settings';
import setup from './setup';

const messages = {
  about,
  analysis,
  board,
  coach,
  common,
  game,
  home,
  ladder,
  learn,
  library,
  people,
  puzzles,
  settings,
  setup,
};

export default messages;
