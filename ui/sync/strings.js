/** @import { Added } from '../engine/types.js' */
import { translator } from '../kit/language.js';

export const t = translator({
  title: ['Sync and backup', '同步与备份'],
  intro: [
    'Pair two of your own devices on the same Wi-Fi, and your games follow you. No account, no server.',
    '把同一 Wi-Fi 下自己的两台设备配对，进度就会跟着你走。不用账号，也没有服务器。',
  ],
  webOnly: [
    'Sync needs the installed app. Here, a backup file moves your progress.',
    '同步需要安装版应用。在这里可以用备份文件转移进度。',
  ],
  thisDevice: ['This device', '本机'],
  never: ['Not synced yet', '还没有同步过'],
  syncedAt: ['Synced {date}', '同步于 {date}'],
  syncNow: ['Sync now', '立即同步'],
  stop: ['Stop', '停止'],
  automatic: ['Sync automatically', '自动同步'],
  automaticNote: ['Whenever both apps are open', '两边的应用都打开时'],
  invite: ['Show a code', '显示配对码'],
  join: ['Enter a code', '输入配对码'],
  joinNote: [
    'On the other device, choose “Show a code”, and type it here.',
    '在另一台设备上点“显示配对码”，然后输入到这里。',
  ],
  pair: ['Pair', '配对'],
  pairTitle: ['Pair with this device?', '与这台设备配对？'],
  pairText: [
    'Your games and levels will be shared both ways. Go on only if the code is on a screen of your own.',
    '双方的对局和关卡会互相同步。只有配对码显示在你自己的设备上时才继续。',
  ],
  scan: [
    'Scan this with your other device’s camera, or type the code there. It works once, for {n} {n|minute|minutes}.',
    '用另一台设备的相机扫描，或在那边输入配对码。只能用一次，{n} 分钟内有效。',
  ],
  qr: ['QR code for pairing', '配对二维码'],
  rename: ['Rename “{name}”', '重命名“{name}”'],
  save: ['Save', '保存'],
  remove: ['Remove “{name}”', '移除“{name}”'],
  removeText: [
    'It can no longer sync with this device. Both keep the games that they have.',
    '它将无法再与本机同步，双方已有的对局都会保留。',
  ],
  removeLabel: ['Remove', '移除'],
  connecting: ['Looking for your other device…', '正在寻找另一台设备……'],
  waiting: ['Waiting. Tap “Sync now” on your other device too.', '等待中。请在另一台设备上也点“立即同步”。'],
  syncing: ['Syncing with {device}…', '正在与{device}同步……'],
  done: ['Synced with {device}.', '已与{device}同步。'],
  instead: ['Use a backup file instead', '改用备份文件'],
  backup: ['Backup', '备份'],
  backupNote: [
    'One file holds all your games and levels. Importing never deletes, and brings back what was deleted since.',
    '一个文件包含全部对局和关卡。导入不会删除任何内容，还会找回备份之后删掉的内容。',
  ],
  export: ['Export', '导出'],
  import: ['Import', '导入'],
  copy: ['Copy as text', '复制为文字'],
  paste: ['Paste text', '粘贴文字'],
  pasteNote: ['Paste a backup that was copied as text.', '粘贴以文字形式复制的备份。'],
  working: ['Reading…', '正在读取……'],
  nothingNew: ['Nothing new: it was all here already.', '没有新内容，这里都已经有了。'],
  added: ['Added {list}.', '新增{list}。'],
  games: ['{n} {n|game|games}', '{n} 局对局'],
  underWay: ['{n} unfinished {n|game|games}', '{n} 局未完成的游戏'],
  levels: ['{n} {n|level|levels}', '{n} 个关卡'],
  removed: [
    '{removed} deleted or given up on the other device {removed|is|are} now under “Recently deleted” in History.',
    '有 {removed} 项在另一台设备上被删除或放弃，已移到“历史”的“最近删除”里。',
  ],
  erase: ['Erase progress', '清除进度'],
  eraseTitle: ['Erase all progress here?', '清除本机的全部进度？'],
  eraseText: [
    'Every game, best score and own level on this device is deleted. This cannot be undone without a backup.',
    '本机上的所有对局、最佳成绩和自制关卡都会被删除。没有备份就无法恢复。',
  ],
  erasePaired: [
    'Paired devices keep their copies, and the next sync brings them back here. To prevent that, remove the devices first.',
    '已配对的设备会保留各自的进度，下次同步时会传回本机。若不想这样，请先移除这些设备。',
  ],
  importNotSaved: [
    'The backup was read, but it could not be saved here. Keep the file: what it holds is gone from here when the app closes, unless saving works again.',
    '备份已读取，但无法保存到本机。请留着这个文件：除非恢复保存，否则关闭应用后这些内容不会留下。',
  ],
  eraseNotSaved: [
    'Your progress is hidden for now, but it could not be erased from storage. Unless saving works again, it is back at the next start.',
    '进度已暂时隐藏，但无法从存储中清除。除非恢复保存，否则下次启动时还会出现。',
  ],
  erased: ['Progress erased.', '进度已清除。'],
});

export const failure = translator({
  badCode: [
    'That is not a pairing code from another device. Check it for a slip.',
    '这不是另一台设备的有效配对码，请检查是否输错。',
  ],
  wrongCode: ['The other device is showing a different code.', '另一台设备显示的配对码与此不同。'],
  expired: ['The code has expired or was used. Show a new one.', '配对码已过期或已用过，请重新显示一个。'],
  voided: [
    'Three wrong tries have voided the code. Show a new one.',
    '输错三次，配对码已作废，请重新显示一个。',
  ],
  noNetwork: ['This device is not on a local network. Turn Wi-Fi on.', '本机没有连接局域网，请打开 Wi-Fi。'],
  otherNetwork: [
    'The other device seems to be on another Wi-Fi network. Join the same one.',
    '另一台设备似乎在别的 Wi-Fi 网络上，请连接同一个网络。',
  ],
  unreachable: [
    'No answer. A firewall or a guest Wi-Fi may be in the way, or the devices are on different networks.',
    '没有回应。可能被防火墙或访客 Wi-Fi 拦住了，或者两台设备不在同一网络。',
  ],
  notListening: [
    'The other device is not waiting. Open Nine Lives there, and start sync or show a new code.',
    '另一台设备没有在等待。请在那边打开九命猫，开始同步或重新显示配对码。',
  ],
  permission: [
    'Nine Lives may not use the local network. Allow it in the system’s settings.',
    '九命猫没有访问局域网的权限，请在系统设置中允许。',
  ],
  olderPeer: [
    'The other device has an older release. Update Nine Lives there.',
    '另一台设备的版本较旧，请在那边更新九命猫。',
  ],
  newerPeer: [
    'The other device has a newer release. Update Nine Lives here.',
    '另一台设备的版本较新，请更新本机的九命猫。',
  ],
  notPaired: [
    'The other device no longer knows this one. Pair them again.',
    '另一台设备已不认识本机，请重新配对。',
  ],
  noDevices: ['This device is not paired with any other yet.', '本机还没有与任何设备配对。'],
  interrupted: [
    'The link broke. Nothing was lost; sync again to finish.',
    '连接中断。没有丢失任何内容，再同步一次即可。',
  ],
  badData: [
    'The other device sent something that could not be read, so the sync did not finish.',
    '另一台设备发来的内容无法读取，同步没有完成。',
  ],
  peerRefusedData: [
    'The other device could not read something that this one sent, so the sync did not finish.',
    '另一台设备无法读取本机发去的内容，同步没有完成。',
  ],
  storage: [
    'This device cannot save just now. Check that it has room, and try again.',
    '本机现在无法保存。请检查存储空间，然后再试。',
  ],
  internal: [
    'Nine Lives went wrong on this device, so the sync did not finish. Try again.',
    '本机的九命猫出了错，同步没有完成，请再试一次。',
  ],
  peerStorage: [
    'The other device cannot save just now. Check that it has room, and try again.',
    '另一台设备现在无法保存。请检查它的存储空间，然后再试。',
  ],
});

/** @param {Added} added */
export function describeAdded(added) {
  const kinds = /** @type {const} */ (['games', 'underWay', 'levels']).filter((kind) => added[kind] > 0);
  const list = new Intl.ListFormat(document.documentElement.lang).format(
    kinds.map((kind) => t(kind, { n: added[kind] })),
  );
  const parts = [list && t('added', { list }), added.removed > 0 && t('removed', added)];
  return parts.filter(Boolean).join(' ') || t('nothingNew');
}
