/** Each achievement's drawing, as strokes on a 24×24 square. */
export const badges = {
  snakeLong: 'M19 5H8a3.5 3.5 0 000 7h8a3.5 3.5 0 010 7H5',
  snakeFast: 'M13 3L5 14h6l-1 7 9-12h-6z',
  snakeMazes: 'M9 4H4v16h11M13 4h7v16M8 9v7h8V9h-4v3',
  snakeJourney: 'M4 20h9a3.5 3.5 0 000-7h-3a3 3 0 010-6h6M16 11V3l5 2-5 2',
  snakeGhost: 'M5 20v-9a7 7 0 0114 0v9l-3.5-2.5L12 20l-3.5-2.5zM9.5 11v.1M14.5 11v.1',
  snakeFull: 'M12 12h4V8H8v8h12V4H4v16h16',
};
