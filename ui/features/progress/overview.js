// The Progress page: the nearest goal, the rewards, and each game's statistics.

import { askProgress } from '../../engine/client.js';
import { gameById, gameChoices } from '../../games/index.js';
import { el } from '../../kit/dom.js';
import { translator } from '../../kit/language.js';
import { tabs } from '../../kit/tabs.js';
import { awardList } from './awards.js';
import { invitation } from './entries.js';
import { lookPicker } from './looks.js';
import { nearestGoal } from './nearest.js';
import { showProgressPage } from './panel.js';
import { statisticsPage } from './statistics.js';

const t = translator('progress');

async function goalsPage() {
  const nearest = await askProgress({ type: 'nearest' });
  return [
    nearest && nearestGoal(nearest),
    ...lookPicker(await askProgress({ type: 'looks' })),
    el('h3', {}, t('awards')),
    ...awardList(await askProgress({ type: 'achievements' })),
  ];
}

/** @param {string} id */
async function gamePage(id) {
  const { byGame } = await askProgress({ type: 'statistics' });
  const statistics = byGame.find(({ game, all }) => game === id && all.games + all.assisted > 0);
  return [statistics ? statisticsPage(gameById(id), statistics) : invitation(gameById(id))];
}

export async function show() {
  const spec = {
    name: 'page',
    label: translator('common')('progress'),
    choices: { awards: t('goals'), ...gameChoices() },
    first: 'awards',
  };
  const { bar, page, refresh } = tabs(spec, (id) => (id === 'awards' ? goalsPage() : gamePage(id)));
  await refresh();
  showProgressPage('progress', bar, page);
}
