/** Besides letters, the keys that shortcuts use. */
const POSITIONS = /** @type {Record<string, string | undefined>} */ ({ Minus: '-', Equal: '=', Digit0: '0' });

/**
 * Names a key for shortcuts, in lower case. A Latin layout goes by the character, so that Z is where
 * it is printed. Another script, or an input method, goes by the key's position on a US keyboard.
 * @param {Pick<KeyboardEvent, 'key' | 'code'>} event
 */
export function keyName({ key, code }) {
  const isLatin = key !== 'Process' && /[ -~\p{Script=Latin}]/u.test(key);
  const byPosition = /^Key([A-Z])$/.exec(code)?.[1] ?? POSITIONS[code];
  return (isLatin ? key : (byPosition ?? key)).toLowerCase();
}
