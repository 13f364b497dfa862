import { svg } from './dom.js';

/** Strokes on a 24×24 square. */
const PATHS = {
  back: 'M14.5 5l-7 7 7 7',
  forward: 'M9.5 5l7 7-7 7',
  up: 'M5 15l7-7 7 7',
  down: 'M5 9l7 7 7-7',
  close: 'M6 6l12 12M18 6L6 18',
  plus: 'M12 5v14M5 12h14',
  minus: 'M5 12h14',
  undo: 'M8.5 4.5L4 9l4.5 4.5M4 9h10.5a5.2 5.2 0 010 10.5H10',
  redo: 'M15.5 4.5L20 9l-4.5 4.5M20 9H9.5a5.2 5.2 0 000 10.5H14',
  restart: 'M4.5 13a7.7 7.7 0 102-6.3L4 9.5M4 4.5v5h5',
  settings: 'M4 7.5h7m6 0h3M4 16.5h3m6 0h7M14 4.5a3 3 0 100 6 3 3 0 000-6zM10 13.5a3 3 0 100 6 3 3 0 000-6z',
  play: 'M8 5v14l11-7z',
  pause: 'M8.5 5.5v13M15.5 5.5v13',
  flag: 'M6.5 21V4M6.5 4.5L19 9 6.5 13.5',
  dig: 'M17 3l4 4M19 5l-8.5 8.5M8 10l6 6-2.5 2.5C9 21 5.5 21 3 21c0-2.5 0-6 2.5-8.5z',
  learn: 'M2 9l10-5 10 5-10 5zM6 11.5V16c3 3 9 3 12 0v-4.5M22 9v6',
  review: 'M10.5 17a6.5 6.5 0 100-13 6.5 6.5 0 000 13zM15.5 15.5L21 21',
  zoom: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  star: 'M12 3.5l2.6 5.4 5.9.8-4.3 4.1 1 5.9L12 16.9l-5.2 2.8 1-5.9-4.3-4.1 5.9-.8z',
  bulb: 'M9.5 17.5c0-3-3.5-3.8-3.5-8a6 6 0 0112 0c0 4.2-3.5 5-3.5 8zM10 21h4',
  eye: 'M2.5 12C5 7.5 8.3 5.5 12 5.5s7 2 9.5 6.5c-2.5 4.5-5.8 6.5-9.5 6.5S5 16.5 2.5 12zM12 9v6',
  map: 'M3.5 6.5L9 4l6 2.5L20.5 4v13.5L15 20l-6-2.5L3.5 20zM9 4v13.5M15 6.5V20',
  percent: 'M18.5 5.5l-13 13M7.5 5a2.5 2.5 0 100 5 2.5 2.5 0 000-5zM16.5 14a2.5 2.5 0 100 5 2.5 2.5 0 000-5z',
  robot: 'M7 8h10a3 3 0 013 3v5.5a3 3 0 01-3 3H7a3 3 0 01-3-3V11a3 3 0 013-3zM12 8V4.5M9 12.5v2M15 12.5v2',
  lock: 'M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 017 0v3',
  pencil: 'M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5',
  bin: 'M4.5 7h15M9.5 7V4h5v3M6.5 7l1 13h9l1-13',
  menu: 'M4.5 7h15M4.5 12h15M4.5 17h15',
  tick: 'M5 12.5l4.5 4.5L19 7.5',
  copy: 'M9 9h11v11H9zM15 5V4H4v11h1',
  share: 'M12 14.5V3.5M8 7l4-3.5L16 7M5 12v8h14v-8',
  import: 'M12 3.5v11M8 11l4 3.5 4-3.5M5 14v6h14v-6',
  keep: 'M6.5 4h11v16.5L12 16l-5.5 4.5z',
  replay: 'M12 3a9 9 0 100 18 9 9 0 000-18zM10.3 8.8v6.4l5-3.2z',
  daily: 'M4 6h16v14H4zM4 10.5h16M8.5 3.5V7M15.5 3.5V7M8.5 15h.1M12 15h.1',
  progress: 'M5.5 20v-6M12 20V9M18.5 20V4',
  history: 'M12 3a9 9 0 100 18 9 9 0 000-18zM12 7.5V12l3 2',
  code: 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2.5v2.5M20 14v.1M14 20v.1M20 18v2h-2',
  sync: 'M4.5 10A8 8 0 0119.5 9M20 4v5h-5M19.5 14A8 8 0 014.5 15M4 20v-5h5',
  flame: 'M12 3c1 4.5 6 6 6 11.5a6 6 0 01-12 0c0-2 1-3.5 2.5-4.5c0 2 .8 3 2 3c-.5-4 0-7 1.5-10z',
  trophy: 'M8 4h8v6a4 4 0 01-8 0zM8 6H4q0 5 4 5M16 6h4q0 5-4 5M12 14v5M8 20h8',
  together:
    'M8.5 11a3 3 0 100-6 3 3 0 000 6zM2.5 19.5a6 6 0 0112 0M16 11a2.6 2.6 0 10-.5-5.2M17.5 14.3a5.5 5.5 0 014 5.2',
  send: 'M21 3L3 10.5l7 3.5 3.5 7zM21 3L10 14',
  stopwatch: 'M12 21a7.5 7.5 0 100-15 7.5 7.5 0 000 15zM12 13.5l3-3M9.5 2.5h5M12 2.5V6',
  pad: 'M9 3.5h6V9h5.5v6H15v5.5H9V15H3.5V9H9z',
  open: 'M3.5 19V5h6l2 2.5h7V11M3.5 19L7 11h14.5L18 19z',
  camera: 'M3.5 8h4L9 5.5h6L16.5 8h4v11h-17zM12 16.5a3.2 3.2 0 100-6.4 3.2 3.2 0 000 6.4z',
  warning: 'M12 4L2.5 20h19zM12 10v4.5M12 17.2v.1',
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {string} d strokes on a 24×24 square */
export const glyph = (d) =>
  svg('svg', { class: 'icon', viewBox: '0 0 24 24', 'aria-hidden': 'true' }, svg('path', { d }));

/** @param {IconName} name */
export const icon = (name) => glyph(PATHS[name]);
