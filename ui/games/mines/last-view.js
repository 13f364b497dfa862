// Remembers the view of the minefield that the player left, until the app closes.

/** @import { MinesOptions, MinesView, Scene } from '../../engine/types.js' */
/** @import { Place } from './camera.js' */

/** @type {{ position: string, place: Place } | null} */
let bookmark = null;

/**
 * Another minefield may be opened meanwhile, and must not inherit the view.
 * @param {Scene<MinesOptions, MinesView>} scene
 */
const positionOf = ({ options, daily, view }) => JSON.stringify([options, daily, view.cells]);

/**
 * @param {Scene<MinesOptions, MinesView>} scene
 * @param {Place} place
 */
export function rememberPlace(scene, place) {
  bookmark = { position: positionOf(scene), place };
}

/** @param {Scene<MinesOptions, MinesView>} scene */
export const rememberedPlace = (scene) => (bookmark?.position === positionOf(scene) ? bookmark.place : null);
