/** Each achievement's drawing, as strokes on a 24×24 square. */
export const badges = {
  catFirst: 'M5 5l4 3h6l4-3v9a7 6 0 01-14 0zM9.5 13v.1M14.5 13v.1',
  catPerfect: 'M5 18L4 7l5 4 3-6 3 6 5-4-1 11z',
  catMaster: 'M8 4h8v6a4 4 0 01-8 0zM8 6H4q0 5 4 5M16 6h4q0 5-4 5M12 14v5M8 20h8',
  catGrids: 'M12 3l4 2.5v4L12 12 8 9.5v-4zM4 15h6v6H4zM16 15h2l2 2v2l-2 2h-2l-2-2v-2z',
  catStreak: 'M4 6h16v12H4zM4 12h16M12 6v6M8 12v6M16 12v6',
  catStars: 'M4 14l13-8 3 5-13 6zM12 15l-3 6M12 15l3 6',
  catLevels: 'M6 6h.1M12 6h.1M18 6h.1M6 12h.1M12 12h.1M18 12h.1M6 18h.1M12 18h.1M18 18h.1',
};
