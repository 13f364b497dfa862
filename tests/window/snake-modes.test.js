import { pressArrow } from '../support/players.js';
import { testSnakeModes } from '../support/snake-modes.js';
import { launchFor } from '../support/window.js';

testSnakeModes(launchFor, pressArrow);
