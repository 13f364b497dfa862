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
    'A save file ({what}) was damaged. Its spare copy was used.',
    '一份存档（{what}）已损坏，已改用备用副本。',
  ],
  damaged: [
    'A save file ({what}) could not be read and was set aside. Everything else is intact.',
    '一份存档（{what}）无法读取，已另行保留。其余内容完好。',
  ],
  newer: [
    'Your saves come from a newer Nine Lives and are left untouched. Until you update, nothing new is saved.',
    '存档来自更新版本的九命猫，已原样保留。更新应用之前，新的进度不会保存。',
  ],
  unavailable: [
    'Storage cannot be opened, so nothing is being saved. ({detail})',
    '无法打开存储，进度不会保存。（{detail}）',
  ],
  full: [
    'Storage is full. Earlier saves are safe, and saving resumes as soon as there is room.',
    '存储空间已满。之前的存档完好，腾出空间后会自动继续保存。',
  ],
  unsaved: ['Saving failed and is being tried again. ({detail})', '保存失败，正在重试。（{detail}）'],
  levels: ['your levels', '我的关卡'],
  draft: ['your level draft', '关卡草稿'],
  history: ['finished games', '历史对局'],
});

/** @param {string} name a stored document's */
function subject(name) {
  if (name === 'settings') return common('settings');
  if (name === 'levels') return t('levels');
  if (name === 'level-draft') return t('draft');
  return CARDS.find((game) => name === `table-${game.id}`)?.name() ?? t('history');
}

/** @param {Notice} notice */
function describe(notice) {
  if (notice.kind === 'unsaved') return t(notice.failure.full ? 'full' : 'unsaved', notice.failure);
  return t(notice.kind, 'name' in notice ? { what: subject(notice.name) } : notice);
}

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
  return el('div', attributes, icon('warning'), el('p', {}, describe(notice)), dismiss);
}

export function showNotices(notices = latest) {
  latest = notices;
  if (notices.length === 0) read.clear();
  const unread = notices.filter((notice) => !read.has(JSON.stringify(notice)));
  const holder = document.getElementById('notices');
  if (holder) fill(holder, ...unread.map(banner));
}
