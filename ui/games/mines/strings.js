import { translator } from '../../kit/language.js';
import { cardTexts } from './card.js';

export const t = translator({
  ...cardTexts,
  shortName: ['Mines', '扫雷'],
  summary: ['{rows}×{cols} · {mines} mines', '{rows}×{cols} · {mines} 颗雷'],
  rows: ['Rows', '行数'],
  cols: ['Columns', '列数'],
  mines: ['Mines', '雷数'],
  time: ['Time', '用时'],
  opening: ['Open start', '开局空地'],
  openingNote: ['No mine touches the first dig', '第一下周围没有雷'],
  winByFlags: ['Win by flags', '插旗获胜'],
  winByFlagsNote: ['Flagging exactly the mines wins, but sets no record', '恰好标出所有雷即获胜，但不计纪录'],
  dig: ['Dig', '挖开'],
  flag: ['Flag', '插旗'],
  zoom: ['Zoom in or out', '放大或缩小'],
  covered: ['Covered', '未挖开'],
  flagged: ['Flagged', '已插旗'],
  wrongFlag: ['Wrong flag', '插错的旗'],
  mine: ['Mine', '地雷'],
  hitMine: ['The mine that was hit', '踩中的地雷'],
  number: ['{n} {n|mine|mines} around', '周围有 {n} 颗雷'],
  lastMove: [
    'Row {row}, column {col}: {label}. {n} {n|cell|cells} still covered.',
    '第 {row} 行第 {col} 列：{label}。还有 {n} 格未挖开。',
  ],
  begin: ['Dig anywhere: the first dig is safe.', '随便挖，第一下一定安全。'],
  howToFlag: ['Hold a finger or right-click to plant a flag.', '手指长按或鼠标右键可以插旗。'],
  howToChord: ['Tap a fully flagged number to clear around it.', '旗插够后点数字，可挖开周围。'],
  doubt: ['Tap quickly to dig, or hold a little longer to flag.', '轻点是挖开，再按久一点是插旗。'],
  noGuess: ['No guessing', '无猜模式'],
  noGuessNote: ['Logic alone clears every board', '每一局都能纯靠推理扫清'],
  grade: ['Reasoning', '推理难度'],
  any: ['Any', '随机'],
  board: ['Board', '题型'],
  logic: ['Fair', '无猜'],
  openLayout: ['Open a layout file…', '打开布局文件…'],
  beginImported: [
    'This board is fixed, so the first dig may be a mine.',
    '这是固定的布局，第一下也可能踩雷。',
  ],
  fewerMines: ['Use {mines} mines', '改用 {mines} 颗雷'],
  anyGrade: ['Any reasoning', '不限难度'],
  allowGuessing: ['Allow guessing', '允许猜雷'],
  helpCosts: ['Undo, Restart and help cost the record', '撤销、重来和辅助会失去纪录'],
  hint: ['Hint', '提示'],
  odds: ['Odds', '概率'],
  auto: ['Auto', '自动'],
  why: ['Why?', '为什么'],
  lift: ['Lift', '拔旗'],
  retry: ['Retry', '重走'],
  review: ['See why', '复盘'],
  showSafe: ['Show a safe cell', '看安全的格子'],
  firstDig: ['The first dig is safe. The “?” is a good place to start.', '第一下一定安全，可以从“?”处开始。'],
  guess: [
    'Nothing is certain. The best guess is the “?”, with a {risk}% risk.',
    '没有能确定的格子。最好猜“?”处，踩雷概率 {risk}%。',
  ],
  roughGuess: [
    'Nothing certain was found. The best guess is the “?”, with an estimated {risk}% risk.',
    '没找到能确定的格子。最好猜“?”处，踩雷概率估计为 {risk}%。',
  ],
  exactOdds: ['Each cell shows its exact chance of a mine, in per cent.', '每格显示它是雷的精确概率（%）。'],
  roughOdds: [
    'Too many cases to count: these chances are estimates.',
    '情况太多，无法穷举：这些概率是估计值。',
  ],
  firstOdds: [
    'The first dig is safe anywhere: the mines are laid after it.',
    '第一下挖哪里都安全：雷在那之后才布下。',
  ],
  lastOdds: ['The board before your move at the cross.', '这是在打叉处走最后一步之前的局面。'],
  risk: ['Covered, {risk}% chance of a mine', '未挖开，是雷的概率 {risk}%'],
  figures: [
    '{time} · 3BV\u00a0{bbbv} · {rate}\u00a03BV/s · {efficiency}%\u00a0efficient',
    '{time} · 3BV {bbbv} · {rate} 3BV/秒 · 效率 {efficiency}%',
  ],
  won: ['Cleared!', '扫清啦！'],
  wonDetail: ['{mines} {mines|mine|mines} in {time}.', '{mines} 颗雷，用时 {time}。'],
  lost: ['Boom!', '轰！'],
  lostDetail: ['That one was a mine.', '踩到雷了。'],
});

/** @type {Record<string, [string, 'covered' | 'flagged' | 'wrongFlag' | 'mine' | 'hitMine'] | undefined>} */
const SYMBOLS = {
  '.': ['covered', 'covered'],
  F: ['flag', 'flagged'],
  '!': ['flag', 'wrongFlag'],
  '*': ['mine', 'mine'],
  X: ['mine', 'hitMine'],
};

/** @param {string} symbol of a view */
export function describeSymbol(symbol) {
  const known = SYMBOLS[symbol];
  return known
    ? { state: known[0], label: t(known[1]) }
    : { state: symbol, label: t('number', { n: Number(symbol) }) };
}
