/** Each achievement's drawing, as strokes on a 24×24 square. */
export const badges = {
  minesFirst: 'M7 20V4l11 4-11 4M4 20h7',
  minesExpert:
    'M12 7a5 5 0 100 10 5 5 0 000-10zM12 3v4M12 17v4M3 12h4M17 12h4M6 6l2 2M18 18l-2-2M6 18l2-2M18 6l-2 2',
  minesHard: 'M10 4a6 6 0 100 12 6 6 0 000-12zM14.5 14.5L20 20',
  minesNoFlags: 'M8 20V5l10 4-10 4M4 4l16 16',
  minesQuick: 'M12 7a7 7 0 100 14 7 7 0 000-14zM12 14l3-3M9.5 3h5',
  minesSwift: 'M7 4h10v3l-5 5 5 5v3H7v-3l5-5-5-5z',
  minesProof: 'M5 4h14v16H5zM8.5 12l2.5 3 4.5-6',
  minesJourney: 'M3 20l6-11 4 6 2-3 6 8zM9 9V3l5 2-5 2',
  minesGrids: 'M12 3l8 4.5v9L12 21l-8-4.5v-9zM12 8v8M8 12h8',
  minesLiar: 'M4 7q8 3 16 0v5q0 7-8 8q-8-1-8-8zM7.5 12H10M14 12h2.5M10 16q2 1.5 4 0',
  minesStreak: 'M4 20h4v-5h4v-5h4V5h4',
};
