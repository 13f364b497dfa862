/** @import { Pen } from '../../board/paint.js' */
/** @import { Pose } from './skins/parts.js' */
import { line, oval, shape } from '../../board/paint.js';
import { settings } from '../../kit/preferences.js';
import { token } from '../../kit/theme.js';
import { CHARACTERS } from './characters.js';
import { cat } from './skins/cat.js';
import { dog } from './skins/dog.js';
import { duck } from './skins/duck.js';

const SKINS = { cat, dog, duck };

/**
 * Draws the cat, in the skin that the player chose, sitting on a cell 100 wide.
 * @param {Pen} pen
 * @param {Pose} plain
 */
export function drawCat(pen, plain) {
  const skin = SKINS[settings.skin];
  const character = plain.mind && CHARACTERS[plain.mind];
  const chosen = plain.coat ?? settings.looks?.coat;
  const coat = (chosen && token(chosen) && chosen) || skin.coat || character?.coat || 'cat';
  const pose = { ...plain, coat, lids: character?.lids ?? 0, lidColour: character?.lidColour ?? coat };
  const { mood, lift = 0, squash = 0, lean = 0, gaze = { x: 0, y: 0 } } = pose;
  const isGlum = mood === 'sulking' || mood === 'caught';
  oval(pen, 'shadow', 0, 32, 34 - 10 * lift, 9 - 3 * lift);
  // It stretches and leans from its feet.
  pen.translate(0, 32 - 42 * lift);
  pen.rotate(lean);
  pen.scale(1 + squash, 1 - squash);
  pen.translate(0, -32);
  skin.body(pen, pose, isGlum);
  pen.translate(gaze.x * 2, isGlum ? -25 : -31);
  skin.skull(pen, pose, isGlum);
  pen.translate(gaze.x * 2, gaze.y * 1.5);
  character?.underEyes?.(pen);
  skin.face(pen, pose);
  character?.onTop?.(pen);
  if (mood === 'caught') shape(pen, 'mines', 'M25 5Q33 17 25 19Q17 17 25 5Z');
  if (mood === 'sulking')
    line(pen, 'berry', 3, 'M38-36Q44-35 45-41M51-39Q50-33 56-32M54-26Q48-27 47-21M41-23Q42-29 36-30');
}

/** @param {Pen} pen */
export const drawPaw = (pen) => SKINS[settings.skin].print(pen);
