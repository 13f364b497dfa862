/** @import { Reward } from '../../engine/types.js' */

import { awardTask, awardTitle, badge, lookName } from '../../games/rewards.js';
import { el } from '../../kit/dom.js';
import { translator } from '../../kit/language.js';
import { lookPicture } from './looks.js';

const t = translator('looks');

/**
 * The reward that is nearest, and how far it is.
 * @param {Reward} reward
 */
export function nearestGoal(reward) {
  const { have, need } = reward;
  const [picture, title, task] =
    reward.kind === 'award'
      ? [badge(reward), awardTitle(reward), awardTask(reward)]
      : [
          lookPicture(reward.part, reward.id),
          t('named', { name: lookName(reward) }),
          t(`${reward.price}Task`, { n: need }),
        ];
  return el(
    'section',
    {
      class: 'row nearest',
      'data-goal': reward.id,
      'data-accent': (reward.kind === 'award' && reward.game) || '',
    },
    picture,
    el(
      'div',
      { class: 'row-text' },
      el('small', {}, t('nearest')),
      el('h3', {}, title),
      el('p', {}, task),
      el('label', {}, el('progress', { value: have, max: need }), `${have} / ${need}`),
    ),
  );
}
