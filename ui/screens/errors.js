/** @import { AppError } from '../engine/types.js' */
import { translator } from '../kit/language.js';

const field = translator({
  rows: ['Rows', '行数'],
  columns: ['Columns', '列数'],
  size: ['Size', '大小'],
  walls: ['Walls', '墙数'],
  limit: ['Wall limit', '墙数上限'],
  mines: ['Mines', '雷数'],
  length: ['Length', '长度'],
});

const t = translator({
  malformed: ['Something could not be read: {detail}', '有内容无法读取：{detail}'],
  unknownGame: ['This version has no game called “{game}”.', '此版本没有名为“{game}”的游戏。'],
  noRound: ['No game is open.', '还没有打开游戏。'],
  paused: ['The game is paused.', '游戏已暂停。'],
  nothingToUndo: ['There is nothing to undo.', '没有可撤销的步骤。'],
  nothingToRedo: ['There is nothing to redo.', '没有可重做的步骤。'],
  noWayBack: ['There is no earlier game to go back to.', '没有可以返回的上一局。'],
  stale: ['The board changed in the meantime.', '棋盘已经变了。'],
  locked: [
    'Nine Lives is already open in another window. Close that one to play here; your games are safe.',
    '九命猫已在另一个窗口中打开。关闭那个窗口后即可在这里玩，你的进度是安全的。',
  ],
  outOfRange: [
    '{field} must be from {min} to {max}, not {value}.',
    '{field}必须在 {min} 到 {max} 之间，不能是 {value}。',
  ],
  evenSize: [
    'The size must be odd, so that the cat can start in the middle.',
    '大小必须是奇数，猫才能从正中间出发。',
  ],
  raggedRow: [
    'Row {row} has {found} cells, but the first has {expected}.',
    '第 {row} 行有 {found} 格，而第一行有 {expected} 格。',
  ],
  unknownSymbol: [
    'Row {row}, column {col} holds “{symbol}”. Only these are allowed: {expected}',
    '第 {row} 行第 {col} 列是“{symbol}”，只能使用：{expected}',
  ],
  catCount: [
    'The board needs exactly one cat, but has {found}.',
    '棋盘上必须正好有一只猫，现在有 {found} 只。',
  ],
  catOnEdge: ['The cat cannot start on the edge.', '猫不能从边上出发。'],
  offBoard: ['That cell is not on the board.', '这一格不在棋盘上。'],
  noEffect: ['There is nothing to do there.', '这一格无法操作。'],
  gameOver: ['The game is over.', '本局已结束。'],
  illegalMove: ['The move “{notation}” is not legal.', '“{notation}”这一步不合规则。'],
});

/** @param {AppError} error */
export function explain(error) {
  switch (error.kind) {
    case 'outOfRange':
      return t(error.kind, { ...error, field: field(error.field) });
    case 'raggedRow':
      return t(error.kind, { ...error, row: error.row + 1 });
    case 'unknownSymbol':
      return t(error.kind, { ...error, row: error.cell[0] + 1, col: error.cell[1] + 1 });
    default:
      return t(error.kind, error);
  }
}

/**
 * Refusals in the ordinary run of play, which the board itself makes plain.
 * @param {AppError} error
 */
export const isRoutine = (error) =>
  ['noEffect', 'gameOver', 'paused', 'stale', 'nothingToUndo', 'nothingToRedo'].includes(error.kind);
