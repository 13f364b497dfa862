import { settings, settingsEvents } from './preferences.js';

const root = document.documentElement;
const SYSTEM = {
  dark: matchMedia('(prefers-color-scheme: dark)'),
  contrast: matchMedia('(prefers-contrast: more), (forced-colors: active)'),
  still: matchMedia('(prefers-reduced-motion: reduce)'),
};

/** @type {Map<string, string>} */
const tokens = new Map();

/** Fires `change` when the look changes. */
export const themeEvents = new EventTarget();

/** Sets the appearance settings as attributes of the root element, for the style sheets. */
function applyTheme() {
  const { theme, highContrast, reduceMotion, textSize, leftHanded, skin, looks } = settings;
  const look = {
    theme: theme === 'system' ? (SYSTEM.dark.matches ? 'dark' : 'light') : theme,
    contrast: highContrast || SYSTEM.contrast.matches ? 'high' : 'normal',
    motion: reduceMotion || SYSTEM.still.matches ? 'reduced' : 'full',
    text: textSize,
    hand: leftHanded ? 'left' : 'right',
    skin,
    coat: looks?.coat ?? '',
    snake: looks?.snake ?? '',
    field: looks?.field ?? '',
  };
  if (Object.entries(look).every(([name, value]) => root.dataset[name] === value)) return;
  Object.assign(root.dataset, look);
  tokens.clear();
  document.querySelector('meta[name=theme-color]')?.setAttribute('content', token('paper'));
  themeEvents.dispatchEvent(new Event('change'));
}

for (const source of [settingsEvents, ...Object.values(SYSTEM)])
  source.addEventListener('change', applyTheme);

/**
 * The value of a CSS token, so that the canvas and the page share one palette.
 * @param {string} name
 */
export function token(name) {
  const value = tokens.get(name) ?? getComputedStyle(root).getPropertyValue(`--${name}`).trim();
  tokens.set(name, value);
  return value;
}
