// One line a language. The exported name is stored in the player's settings, so it must never change.

export { default as en } from './en.js';
export { default as zh } from './zh-Hans.js';
