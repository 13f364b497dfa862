/** @import { Achievement } from '../engine/types.js' */
import { askProgress } from '../engine/client.js';
import { el } from '../kit/dom.js';
import { icon } from '../kit/icons.js';
import { translator } from '../kit/language.js';
import { toast } from '../kit/toast.js';

const title = translator({
  catFirst: ['Gotcha', '抓到了'],
  catPerfect: ['Outwitted', '技高一筹'],
  catMaster: ['Master', '大师'],
  catGrids: ['Every angle', '面面俱到'],
  catStreak: ['No way out', '无路可逃'],
  catStars: ['Star gazer', '摘星'],
  catLevels: ['Nine times nine', '九九八十一'],
  minesFirst: ['All clear', '扫清'],
  minesExpert: ['Expert', '专家'],
  minesHard: ['Pure logic', '纯推理'],
  minesNoFlags: ['All in the head', '心中有数'],
  minesQuick: ['Quick hands', '手快'],
  minesSwift: ['Steady and swift', '又快又稳'],
  minesStreak: ['Sure-footed', '步步为营'],
  snakeLong: ['Long story', '长长久久'],
  snakeFast: ['Fast food', '风卷残云'],
  snakeMazes: ['Pathfinder', '识途'],
  snakeGhost: ['Ahead of yourself', '超越自己'],
  snakeFull: ['Full house', '满园'],
  dailyWeek: ['A good week', '坚持一周'],
  dailySweep: ['Clean sweep', '大满贯'],
});

const task = translator({
  catFirst: ['Trap the cat.', '围住一次猫。'],
  catPerfect: ['Beat the perfect cat.', '战胜完美的猫。'],
  catMaster: ['Win ten games on Master.', '在大师难度赢 10 局。'],
  catGrids: ['Win on all three grids.', '在三种棋盘上都获胜。'],
  catStreak: ['Win five in a row against a clever cat.', '对聪明的猫连胜 5 局。'],
  catStars: ['Earn three stars on 27 levels.', '在 27 关中获得三星。'],
  catLevels: ['Win all 81 levels.', '通过全部 81 关。'],
  minesFirst: ['Clear a minefield.', '扫清一片雷区。'],
  minesExpert: ['Clear Expert.', '扫清高级雷区。'],
  minesHard: ['Clear a no-guess board graded hard.', '扫清一局困难的无猜雷区。'],
  minesNoFlags: ['Clear Intermediate or Expert with no flag.', '不插旗扫清中级或高级。'],
  minesQuick: ['Clear Beginner in under 20 seconds.', '20 秒内扫清初级。'],
  minesSwift: ['Clear Expert in under 200 seconds.', '200 秒内扫清高级。'],
  minesStreak: ['Clear ten in a row.', '连续扫清 10 局。'],
  snakeLong: ['Eat 50 apples in one game.', '一局吃到 50 个苹果。'],
  snakeFast: ['Eat 30 apples at the fast speed.', '在快速下吃到 30 个苹果。'],
  snakeMazes: ['Meet the target in all twelve mazes.', '完成全部 12 个迷宫的目标。'],
  snakeGhost: ['Beat your ghost.', '战胜自己的影子。'],
  snakeFull: ['Fill a board of 100 cells or more.', '填满至少 100 格的棋盘。'],
  dailyWeek: ['Play a daily board seven days running.', '连续 7 天玩每日一局。'],
  dailySweep: [
    'In one day’s boards, win Cat and Minesweeper and score in Snake.',
    '同一天的每日一局中，围猫和扫雷获胜，贪吃蛇得分。',
  ],
});

const t = translator({
  earned: ['Earned', '已获得'],
  justEarned: ['Achievement earned: {titles}', '获得成就：{titles}'],
  count: ['{n} of {of} earned. Assisted games do not count.', '已获得 {n} / {of} 项。有辅助的对局不算。'],
});

/** Each game names its own, so the engine's type is any text. @param {Achievement} award */
const idOf = ({ id }) => /** @type {Parameters<typeof title>[0]} */ (id);

/** @param {Achievement} award */
const isEarned = ({ have, need }) => have >= need;

/** @param {Achievement} award */
function awardRow(award) {
  const { game, have, need } = award;
  const id = idOf(award);
  const earned = isEarned(award);
  return el(
    'li',
    { class: 'row award', 'data-award': id, 'data-earned': `${earned}`, 'data-accent': game ?? '' },
    el('span', { class: 'medal' }, icon(earned ? 'star' : 'lock')),
    el('span', { class: 'row-text' }, el('strong', {}, title(id)), el('small', {}, task(id))),
    earned ? el('span', { class: 'unseen' }, t('earned')) : need > 1 && el('small', {}, `${have}/${need}`),
  );
}

/** @param {Achievement[]} awards */
export function awardList(awards) {
  const earned = awards.filter(isEarned);
  const rows = [...earned, ...awards.filter((award) => !isEarned(award))].map(awardRow);
  return [
    el('p', { class: 'form-note' }, t('count', { n: earned.length, of: awards.length })),
    el('ul', { class: 'rows' }, ...rows),
  ];
}

/** @param {string} game the table whose game has just ended */
export async function announceEarned(game) {
  const earned = await askProgress({ type: 'earned', game });
  const titles = earned.map((award) => title(idOf(award))).join(' · ');
  if (titles) toast(t('justEarned', { titles }), 'golden');
}
