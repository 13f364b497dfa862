/** Each achievement's drawing, as strokes on a 24×24 square. */
export const badges = {
  minesFirst: 'M7 20V4l11 4-11 4M4 20h7',
  minesExpert:
    'M12 7a5 5 0 100 10 5 5 0 000-10zM12 3v4M12 17v4M3 12h4M17 12h4M6 6l2 2M18 18l-2-2M6 18l2-2M18 6l-2 2',
  minesHard: 'M10 4a6 6 0 100 12 6 6 0 000-12zM14.5 14.5L20 20',
  minesNoFlags: 'M8 20V5l10 4-10 4M4 4l16 16',
  minesQuick: 'M12 7a7 7 0 100 14 7 7 0 000-14zM12 14l3-3M9.5 3h5',
  minesSwift: 'M7 4h10v3l-5 5 5 5v3H7v-3l5-5-5-5z',
  minesStreak: 'M4 20h4v-5h4v-5h4V5h4',
};
