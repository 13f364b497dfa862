// The home screen's list. It is apart from the games themselves, which the start-up does without.

import { card as cat } from './cat/card.js';
import { card as mines } from './mines/card.js';
import { card as snake } from './snake/card.js';

export const CARDS = [cat, snake, mines];
