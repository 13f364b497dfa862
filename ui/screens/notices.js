/** @import { Notice } from '../engine/types.js' */
import { askApp } from '../engine/client.js';
import { CARDS } from '../games/cards.js';
import { button } from '../kit/button.js';
import { el, fill } from '../kit/dom.js';
import { icon } from '../kit/icons.js';
import { translator } from '../kit/language.js';
import { t as common } from './strings.js';

const t = translator({
  restored: [
    'A save file ({what}) could not be read. Its spare copy was used.',
    '一份存档（{what}）无法读取，已改用备用副本。',
  ],
  damaged: [
    'A save file ({what}) was damaged and has been set aside. The app goes on without it.',
    '一份存档（{what}）已损坏，已另行保留，不再使用。',
  ],
  missing: [
    'A save file ({what}) has vanished, and so has its spare copy.',
    '一份存档（{what}）不见了，备用副本也不在。',
  ],
  missingProgress: [
    'A save file ({what}) has vanished, and so has its spare copy. A backup or a paired device can bring it back.',
    '一份存档（{what}）不见了，备用副本也不在。可以从备份或已配对的设备找回。',
  ],
  unreadable: [
    'A save file ({what}) cannot be read. To keep it safe, nothing new is saved. Open Nine Lives again to retry.',
    '一份存档（{what}）无法读取。为了保护它，新的进度不会保存。重新打开九命猫可再试一次。',
  ],
  allUnreadable: [
    'Your saves cannot be read. To keep them safe, nothing new is saved. Open Nine Lives again to retry.',
    '存档无法读取。为了保护它们，新的进度不会保存。重新打开九命猫可再试一次。',
  ],
  newer: [
    'Your saves come from a newer Nine Lives and are left untouched. Until you update, nothing new is saved.',
    '存档来自更新版本的九命猫，已原样保留。更新应用之前，新的进度不会保存。',
  ],
  unavailable: [
    'Nine Lives cannot use its storage here, so nothing is being saved.',
    '九命猫在这里无法使用存储，进度不会保存。',
  ],
  full: [
    'Storage is full. Earlier saves are safe, and saving resumes as soon as there is room.',
    '存储空间已满。之前的存档完好，腾出空间后会自动继续保存。',
  ],
  unsaved: [
    'Your latest changes could not be written to storage. Saving is being tried again.',
    '最近的改动无法写入存储，正在重试。',
  ],
  levels: ['your levels', '我的关卡'],
  draft: ['your level draft', '关卡草稿'],
  history: ['finished games', '历史对局'],
  kept: ['unfinished games', '未完成的对局'],
  bookkeeping: ['the app’s own bookkeeping', '应用的内部记录'],
  seen: ['notes on boards you have seen', '已见过的棋盘的记录'],
  deleted: ['the list of deleted things', '已删除内容的列表'],
  rejected: ['a damaged file set aside earlier', '之前另行保留的损坏存档'],
  other: ['other data', '其他数据'],
});

/** What each stored document holds, by its name. */
const SUBJECTS = /** @type {const} */ ([
  [/^levels$/, 'levels'],
  [/^level-draft$/, 'draft'],
  [/^history-/, 'history'],
  [/^kept$/, 'kept'],
  [/^(removed-|index$)/, 'bookkeeping'],
  [/^notes-/, 'seen'],
  [/^deleted$/, 'deleted'],
  [/^rejected-/, 'rejected'],
]);

/** The documents that are in no backup and no sync. */
const ONLY_ON_THIS_DEVICE = /^(settings$|level-draft$|deleted$|index$|rejected-)/;

/** @param {string} name a stored document's */
function subject(name) {
  if (name === 'settings') return common('settings');
  const game = CARDS.find(({ id }) => name === `table-${id}`);
  return game?.name() ?? t(SUBJECTS.find(([pattern]) => pattern.test(name))?.[1] ?? 'other');
}

/**
 * A notice's `detail` is the system's own English, so it is left out.
 * @param {Notice} notice
 */
export function describeNotice(notice) {
  if (notice.kind === 'unsaved') return t(notice.failure.full ? 'full' : 'unsaved');
  if (!('name' in notice)) return t(notice.kind);
  if (notice.kind === 'unreadable' && notice.name === '') return t('allUnreadable');
  const canComeBack = notice.kind === 'missing' && !ONLY_ON_THIS_DEVICE.test(notice.name);
  return t(canComeBack ? 'missingProgress' : notice.kind, { what: subject(notice.name) });
}

/** @param {Notice} notice */
export const stopsSaving = ({ kind }) => ['newer', 'unavailable', 'unreadable', 'unsaved'].includes(kind);

/** @type {Notice[]} */
let latest = [];
/** Notices that still hold, but that the player has read. */
const read = new Set();

/** @param {Notice} notice */
function banner(notice) {
  const dismiss = button(
    { action: 'dismiss', label: common('dismiss'), icon: 'close', look: 'round' },
    () => {
      read.add(JSON.stringify(notice));
      showNotices();
      askApp({ type: 'dismiss' });
    },
  );
  const attributes = { class: 'notice', role: 'alert', 'data-kind': notice.kind };
  return el('div', attributes, icon('warning'), el('p', {}, describeNotice(notice)), dismiss);
}

export function showNotices(notices = latest) {
  latest = notices;
  if (notices.length === 0) read.clear();
  const unread = notices.filter((notice) => !read.has(JSON.stringify(notice)));
  const holder = document.getElementById('notices');
  if (holder) fill(holder, ...unread.map(banner));
}
