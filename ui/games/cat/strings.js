/** @import { Cell } from '../../engine/types.js' */
import { translator } from '../../kit/language.js';
import { cardTexts } from './card.js';

export const t = translator({
  ...cardTexts,
  shortName: ['Cat', '围猫'],
  summary: ['{grid} {size}×{size} · {cat} cat', '{grid} {size}×{size} · {cat}猫'],
  grid: ['Grid', '棋盘'],
  hex: ['Hex', '六边形'],
  square4: ['4-way', '四向'],
  square8: ['8-way', '八向'],
  size: ['Size', '大小'],
  walls: ['Walls', '墙数'],
  dealtWalls: ['Walls at the start', '开局墙数'],
  cat: ['Cat', '猫'],
  ray: ['Dozy', '迷糊'],
  shortest: ['Hasty', '心急'],
  routes: ['Sly', '狡猾'],
  perfect: ['Perfect', '完美'],
  finish: ['To win', '获胜条件'],
  enclose: ['Cut off every exit', '封住所有出口'],
  capture: ['Leave it no step', '让它寸步难行'],
  limit: ['Wall limit', '墙数上限'],
  none: ['None', '不限'],
  seed: ['Seed', '种子'],
  seedNote: ['The same seed repeats a deal', '种子相同，棋局就相同'],
  random: ['Random', '随机'],
  free: ['Free', '空格'],
  exit: ['Free edge', '边缘空格'],
  wall: ['Wall', '墙'],
  begin: [
    'Tap a tile to build a wall. Keep the cat off the green edge.',
    '点一格筑一堵墙，别让猫跑到绿色的边上。',
  ],
  roaming: ['Cut off every path to the green edge.', '切断通往绿色边缘的每一条路。'],
  whereabouts: ['The cat is at row {row}, column {col}.', '猫在第 {row} 行，第 {col} 列。'],
  enclosed: ['No way out! Now close in until it cannot move.', '它出不去了！继续收紧，直到它动弹不得。'],
  levels: ['Levels', '关卡'],
  par: ['Par', '目标墙数'],
  beginLevel: ['Enclose the cat with {n} {n|wall|walls} for three stars.', '用 {n} 堵墙围住猫，可得三颗星。'],
  helpCosts: ['Undo, Hint and other help cost the record', '撤销、提示等辅助会失去纪录'],
  noMistake: ['The solver found no single move that lost the game.', '算不出是哪一步输掉了这局。'],
  nearest: ['Play with {changes}', '改为{changes}'],
  nearestWalls: ['{walls} {walls|wall|walls} at the start', '开局 {walls} 堵墙'],
  nearestLimit: ['a limit of {limit}', '墙数上限 {limit}'],
  nearestUnlimited: ['no wall limit', '不限墙数'],
  and: [' and ', '、'],
  hint: ['Hint', '提示'],
  vision: ['Sight', '猫眼'],
  chase: ['Finish the chase', '自动收网'],
  cutsRoute: [
    'Build on the star: it cuts the dotted escape route.',
    '在星星处筑墙，切断虚线所示的逃跑路线。',
  ],
  keepsWin: ['Build on the star to keep closing in.', '在星星处筑墙，继续收紧包围。'],
  toGo: ['You can win with {n} more {n|wall|walls}.', '再筑 {n} 堵墙就能赢。'],
  starAt: ['The star is at row {row}, column {col}.', '星星在第 {row} 行，第 {col} 列。'],
  alreadyLost: ['No wall can win from here any more.', '走到这一步，怎么筑墙都赢不了了。'],
  unknown: ['This position is too open to be sure of any wall.', '局面太开阔，还算不出哪堵墙一定能赢。'],
  retryFrom: ['Retry move {n}', '重走第 {n} 步'],
  review: ['See why', '复盘'],
  reviewCosts: [
    '“See why” counts as help if you try this board again.',
    '看了“复盘”，再玩这个棋盘就算有辅助。',
  ],
  letItGo: ['Move {n} let it go.', '第 {n} 步放走了它。'],
  wouldHaveWon: ['{n|The star|Any star} would have won.', '筑在星星处（共 {n} 处）就能赢。'],
  watch: ['Watch', '演示'],
  trapped: ['Trapped!', '围住啦！'],
  trappedDetail: ['You did it with {n} {n|wall|walls}.', '你用了 {n} 堵墙。'],
  escaped: ['It got away', '猫跑掉了'],
  escapedDetail: ['Build further ahead of it.', '试试在离它更远的地方筑墙。'],
  outOfWalls: ['Out of walls', '墙用完了'],
  outOfWallsDetail: ['The limit was {n}.', '上限是 {n} 堵。'],
});

export const gridChoices = () => ({ hex: t('hex'), square4: t('square4'), square8: t('square8') });

export const catChoices = () => ({
  ray: t('ray'),
  shortest: t('shortest'),
  routes: t('routes'),
  perfect: t('perfect'),
});

/**
 * @param {string[]} board
 * @param {Cell} cell
 * @param {boolean} isEdge
 */
export function describeCell(board, [row, col], isEdge) {
  if (board[row][col] === '.') return { state: 'free', label: t(isEdge ? 'exit' : 'free') };
  const state = board[row][col] === 'C' ? 'cat' : 'wall';
  return { state, label: t(state) };
}
