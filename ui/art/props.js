// The things that stand in the scenery, each on a 48×48 square. A shape is a colour token and a path.

/** @type {(x: number, y: number, radius: number) => string} */
const disc = (x, y, radius) =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0-${2 * radius} 0Z`;

const TRUNK = ['bark', 'M21 28h6l1 18h-8Z'];
const CROWN = ['leaf', disc(24, 15, 13) + disc(14, 23, 10) + disc(34, 23, 10)];

/** @param {string} colour */
const flower = (colour) => [
  ['leaf', 'M23 24h2v22h-2ZM24 42q-1-9-11-9q1 9 11 9ZM24 38q1-8 10-8q-1 8-10 8Z'],
  [colour, disc(24, 9, 5.5) + disc(31, 14, 5.5) + disc(28, 22, 5.5) + disc(20, 22, 5.5) + disc(17, 14, 5.5)],
  ['gold', disc(24, 16, 4.5)],
];

/** @param {string} roof */
const house = (roof) => [
  ['stone', 'M31 8h5v12h-5Z'],
  ['white', 'M9 23h30v23H9Z'],
  [roof, 'M3 26L24 6l21 20Z'],
  ['gold', 'M13 30h8v8h-8Z'],
  ['bark', 'M26 31h8v15h-8Z'],
];

export const PROPS = {
  daisy: flower('white'),
  poppy: flower('cat-pink'),
  grass: [['leaf', 'M14 46q0-10-6-16q10 3 12 12q0-14 5-21q3 9 2 21q4-9 13-10q-7 6-6 14Z']],
  tree: [TRUNK, CROWN],
  appleTree: [TRUNK, CROWN, ['berry', disc(22, 11, 3) + disc(13, 23, 3) + disc(33, 21, 3)]],
  fence: [
    ['bark', 'M2 30h44v4H2ZM2 39h44v4H2Z'],
    ['cat-cream', 'M6 46V26l4-5l4 5v20ZM20 46V26l4-5l4 5v20ZM34 46V26l4-5l4 5v20Z'],
  ],
  lily: [
    ['leaf', 'M24 36l19 5a21 10 0 1 1 2-6Z'],
    ['cat-pink', 'M22 34q-12-1-12-12q6 0 8 4q0-7 4-10q4 3 4 10q2-4 8-4q0 11-12 12Z'],
  ],
  reeds: [
    ['leaf', 'M17 16h2v30h-2ZM29 10h2v36h-2ZM24 46q-1-14 -14-20q8 10 9 20ZM27 46q3-12 13-16q-7 8-8 16Z'],
    ['bark', 'M15 13a3 3 0 0 1 6 0v10a3 3 0 0 1-6 0ZM27 7a3 3 0 0 1 6 0v10a3 3 0 0 1-6 0Z'],
  ],
  fish: [
    ['cat', 'M6 28q14-16 28-2l10-7v18l-10-7q-14 14-28-2Z'],
    ['outline', disc(14, 26, 1.6)],
  ],
  redHouse: house('berry'),
  blueHouse: house('mines-deep'),
  cloud: [['white', `${disc(14, 27, 8) + disc(25, 22, 11) + disc(36, 28, 7)}M14 27v8h22v-8Z`]],
  parasol: [
    ['bark', 'M23 20h2v26h-2Z'],
    ['berry', 'M3 24a21 18 0 0 1 42 0Z'],
    ['white', 'M16 24q0-14 8-18q8 4 8 18Z'],
  ],
  starfish: [
    ['cat-pink', 'M24 14l5 11l12 1l-9 8l3 12l-11-7l-11 7l3-12l-9-8l12-1Z'],
    ['white', disc(24, 31, 2)],
  ],
  boat: [
    ['white', 'M23 6v26H8ZM26 12l13 20H26Z'],
    ['mines-deep', 'M5 35h38l-7 9H12Z'],
  ],
  cactus: [
    [
      'leaf',
      'M19 46V34h-5q-6 0-6-6v-8a3.5 3.5 0 0 1 7 0v7h4V10a5 5 0 0 1 10 0v11h4v-6a3.5 3.5 0 0 1 7 0v7q0 6-6 6h-5v18Z',
    ],
  ],
  rocks: [['stone', 'M6 46q0-16 13-16t14 16ZM31 46q1-9 7-9t7 9Z']],
  sun: [['gold', disc(24, 24, 13)]],
  pine: [
    ['bark', 'M21 38h6v8h-6Z'],
    ['leaf', 'M24 3l11 15h-5l10 11h-6l10 11H4l10-11H8l10-11h-5Z'],
  ],
  snowyPine: [
    ['bark', 'M21 38h6v8h-6Z'],
    ['leaf', 'M24 3l11 15h-5l10 11h-6l10 11H4l10-11H8l10-11h-5Z'],
    ['white', 'M24 2l10 14l-6-2l-4 4l-4-4l-6 2Z'],
  ],
  snowman: [
    ['white', disc(24, 35, 11) + disc(24, 18, 8)],
    ['berry', 'M16 23h16v4h-3v7h-4v-7h-9Z'],
    ['outline', `${disc(21, 17, 1.2) + disc(27, 17, 1.2)}M16 10h3V3h10v7h3v2H16Z`],
  ],
  mushroom: [
    ['cat-cream', 'M19 30h10l2 16H17Z'],
    ['berry', 'M6 32a18 17 0 0 1 36 0Z'],
    ['white', disc(17, 25, 3) + disc(28, 21, 2.5) + disc(34, 28, 2)],
  ],
  lantern: [
    ['bark', 'M23 22h2v24h-2ZM16 10l8-6l8 6ZM18 22h12v3H18Z'],
    ['gold', 'M17 10h14l-2 12H19Z'],
  ],
  moon: [['gold', 'M28 6a18 18 0 1 0 14 27A16 16 0 0 1 28 6Z']],
  planet: [
    ['cat-pink', disc(24, 24, 12)],
    ['cat-cream', 'M2 32q20 2 43-17q3 4-20 15q-22 8-23 2Z'],
  ],
  cart: [
    ['gold', disc(17, 23, 7) + disc(29, 21, 9)],
    ['bark', 'M5 24h38l-5 16H10Z'],
    ['outline', disc(15, 41, 4.5) + disc(33, 41, 4.5)],
  ],
  crystal: [
    ['cat-pink', 'M14 46L6 28l3-8l8 4l6 22ZM28 46l5-19l8-3l2 8l-8 14Z'],
    ['mines', 'M19 46l-2-30l7-10l7 10l-2 30Z'],
    ['white', 'M24 6l7 10l-7 4Z'],
  ],
  bee: [
    ['white', disc(20, 17, 6) + disc(29, 17, 6)],
    ['gold', 'M11 29a13 9 0 1 0 26 0a13 9 0 1 0-26 0Z'],
    ['outline', `M22 20h3v18h-3ZM29 21l3 1v14l-3 1Z${disc(16, 27, 1.5)}`],
  ],
  beehive: [
    ['gold', 'M7 46q0-34 17-34t17 34Z'],
    ['bark', 'M12 24h24l1 2H11ZM9 33h30v2H9ZM19 46v-3a5 5 0 0 1 10 0v3Z'],
  ],
  wheat: [
    ['bark', 'M15 24h2v22h-2ZM31 18h2v28h-2Z'],
    ['gold', 'M16 10q10 14 0 22q-10-8 0-22ZM32 4q10 14 0 22q-10-8 0-22Z'],
  ],
  signpost: [
    ['bark', 'M22 6h4v40h-4Z'],
    ['cat-cream', 'M12 10h24l6 5l-6 5H12Z'],
    ['berry', 'M36 23H12l-6 5l6 5h24Z'],
  ],
  tower: [
    ['berry', 'M23 2l11 4l-9 3v9h-2Z'],
    ['stone', 'M10 14h6v4h5v-4h6v4h5v-4h6v10l-3 3v19H13V27l-3-3Z'],
    ['outline', 'M20 46v-8a4 4 0 0 1 8 0v8Z'],
  ],
  balloon: [
    ['bark', 'M23.5 26h1v20h-1Z'],
    ['berry', `${disc(24, 15, 11)}M24 24l3 6h-6Z`],
    ['white', disc(20, 11, 2.5)],
  ],
  tent: [
    ['white', 'M7 25h34v21H7Z'],
    ['berry', 'M3 26L24 7l21 19ZM7 26h6v20H7ZM35 26h6v20h-6Z'],
    ['gold', 'M17 46l7-17l7 17ZM23 1l8 3l-8 4Z'],
  ],
  volcano: [
    ['stone', 'M2 46l16-28h12l16 28Z'],
    ['berry', 'M18 18h12l5 9l-6-2l-4 6l-4-6l-8 2Z'],
    ['gold', disc(24, 10, 3) + disc(16, 7, 2) + disc(32, 6, 2)],
  ],
  twinkle: [['gold', 'M24 12q2 10 12 12q-10 2-12 12q-2-10-12-12q10-2 12-12Z']],
};
