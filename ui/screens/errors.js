/** @import { BadPack } from '../engine/types.js' */
import { asAppError } from '../engine/client.js';
import { translator } from '../kit/language.js';
import { toast } from '../kit/toast.js';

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
  malformed: ['Something went wrong inside Nine Lives. Please try again.', '九命猫内部出了点问题，请重试。'],
  noWasm: [
    'This browser has WebAssembly turned off, or is too old for it.',
    '此浏览器关闭了 WebAssembly，或版本太旧。',
  ],
  engineStopped: [
    'The game engine stopped. Saved games are safe; please try again.',
    '游戏引擎已停止。存档完好，请重试。',
  ],
  engineMissing: [
    'The game engine’s files could not be loaded. Please try again.',
    '无法加载游戏引擎的文件，请重试。',
  ],
  incomplete: [
    'Some of your saves cannot be read here, so a backup would lack them. None was made.',
    '有些存档在这里无法读取，备份会缺少它们，所以没有导出。',
  ],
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
  noFairDeal: [
    '{field}: {value} is too low. No such deal could be proved winnable.',
    '{field} {value} 太少，找不到确定能赢的局。',
  ],
  impossibleView: ['No layout of mines fits these numbers.', '没有任何布雷方式符合这些数字。'],
  noLogicalBoard: [
    'No board like this was found that logic alone can clear.',
    '按这些设置，找不到纯靠推理就能扫清的局。',
  ],
  cannotLoad: ['This game cannot open a board from a file.', '这个游戏不能从文件打开棋盘。'],
  fileEmpty: ['The file holds no board.', '文件里没有棋盘。'],
  levelLocked: ['Reach the target in the maze before this one first.', '请先在上一个迷宫中达到目标。'],
  notFound: ['That game is no longer here.', '那局游戏已经不在了。'],
  badName: ['A name needs 1 to {max} characters.', '名称需要 1 到 {max} 个字。'],
  gameOver: ['The game is over.', '本局已结束。'],
  illegalMove: ['The move “{notation}” is not legal.', '“{notation}”这一步不合规则。'],
});

const code = translator({
  noCode: ['There is no Nine Lives code in this text.', '这段文字里没有九命猫的分享码。'],
  damaged: [
    'The code is damaged or cut short. Copy all of it again.',
    '分享码有损坏或不完整，请重新完整复制。',
  ],
  newer: [
    'This code is from a newer release. Update Nine Lives to open it.',
    '这个分享码来自更新的版本，请先更新九命猫。',
  ],
  tooLong: [
    'That is too long for a code: the most is {max} characters.',
    '内容太长，分享码最多 {max} 个字符。',
  ],
  illegal: ['The code holds a game that breaks the rules.', '分享码里的对局不合规则。'],
  notDealt: [
    'The mines are laid at the first dig. Dig once, then share.',
    '地雷在第一次挖开时才布下，请先挖一格再分享。',
  ],
});

const backup = translator({
  notBackup: [
    'This is not a Nine Lives backup. Nothing was changed.',
    '这不是九命猫的备份，没有做任何改动。',
  ],
  damaged: [
    'The backup is damaged or cut short. Nothing was changed.',
    '备份有损坏或不完整，没有做任何改动。',
  ],
  newer: [
    'This backup is from a newer release. Update Nine Lives to import it.',
    '这个备份来自更新的版本，请先更新九命猫。',
  ],
  badGame: [
    'Game {number} in the backup breaks the rules. Nothing was changed.',
    '备份里的第 {number} 局不合规则，没有做任何改动。',
  ],
});

const pack = translator({
  level: ['Level {level}: {cause}', '第 {level} 关：{cause}'],
  namedLevel: ['Level {level}, “{name}”: {cause}', '第 {level} 关“{name}”：{cause}'],
  tooLarge: ['The file is over {size}.', '文件超过了 {size}。'],
  tooMany: ['The pack has {found} levels; the most is {max}.', '关卡包有 {found} 关，最多只能有 {max} 关。'],
  noRoom: ['You can keep {max} levels. Delete some first.', '最多能保存 {max} 关，请先删除一些。'],
  notText: ['The file cannot be read as text. Save it as UTF-8.', '文件无法按文本读取，请另存为 UTF-8。'],
  notJson: [
    'The file is not valid JSON at line {line}, column {column}.',
    '文件第 {line} 行第 {column} 列不是有效的 JSON。',
  ],
  notObject: ['A JSON object was expected.', '这里应该是一个 JSON 对象。'],
  empty: ['The pack has no levels.', '关卡包里没有关卡。'],
  missingField: ['“{field}” is missing.', '缺少“{field}”。'],
  wrongField: ['“{field}” must be {expected}.', '“{field}”必须是{expected}。'],
  text: ['text', '文字'],
  number: ['a whole number', '整数'],
  list: ['a list', '列表'],
  rows: ['a list of rows of text', '由文字行组成的列表'],
  unknownId: [
    '“{field}” cannot be “{found}”. Choose from: {expected}',
    '“{field}”不能是“{found}”，可选：{expected}',
  ],
  longName: ['The name is over {max} characters.', '名称超过了 {max} 个字。'],
  unwinnable: ['The cat always escapes.', '猫总能逃掉。'],
  overLimit: ['It takes {par} walls, which is over its limit.', '最少要 {par} 堵墙，超过了上限。'],
  enclosed: ['The cat is enclosed from the start.', '猫一开始就被围住了。'],
});

/**
 * @param {BadPack['cause']} fault
 * @returns {string}
 */
function explainFault(fault) {
  if (fault.kind === 'rules') return explain(fault.error);
  if (fault.kind === 'tooLarge')
    return pack(fault.kind, {
      size: fault.max < 2 ** 20 ? `${fault.max >> 10} KB` : `${fault.max >> 20} MB`,
    });
  if (fault.kind === 'wrongField') return pack(fault.kind, { ...fault, expected: pack(fault.expected) });
  if (fault.kind === 'unknownId') return pack(fault.kind, { ...fault, expected: fault.expected.join(', ') });
  return pack(fault.kind, fault);
}

/** @param {unknown} thrown */
export function explain(thrown) {
  const error = asAppError(thrown);
  // A detail is a parser's or the system's English, which is no use to a player.
  if ('detail' in error) console.warn(error.detail);
  switch (error.kind) {
    case 'badPack': {
      const cause = explainFault(error.cause);
      return error.level === null ? cause : pack(error.name ? 'namedLevel' : 'level', { ...error, cause });
    }
    case 'badCode':
      return code(error.cause, error);
    case 'badBackup':
      return backup(error.cause, error);
    case 'fileNotText':
      return explainFault({ kind: 'notText' });
    case 'fileTooLarge':
      return explainFault({ ...error, kind: 'tooLarge' });
    case 'noFairDeal':
    case 'outOfRange':
      return t(error.kind, { ...error, field: field(/** @type {'rows'} */ (error.field)) });
    case 'raggedRow':
      return t(error.kind, { ...error, row: error.row + 1 });
    case 'unknownSymbol':
      return t(error.kind, { ...error, row: error.cell[0] + 1, col: error.cell[1] + 1 });
    default:
      return t(error.kind, error);
  }
}

/** Refusals in the ordinary run of play, which the board itself makes plain. */
const ROUTINE = ['noEffect', 'gameOver', 'paused', 'stale', 'nothingToUndo', 'nothingToRedo'];

/**
 * Tells the player why a request failed.
 * @param {unknown} thrown
 * @returns {false}
 */
export function report(thrown) {
  const error = asAppError(thrown);
  if (!ROUTINE.includes(error.kind)) toast(explain(error));
  return false;
}
