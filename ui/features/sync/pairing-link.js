import { open } from '../../app/routes.js';
import { sync, webApp } from '../../engine/host.js';
import { sentences, translator } from '../../kit/language.js';
import { confirm } from '../../kit/question.js';

const t = translator('sync');

/**
 * Anyone could have sent the link, so it asks before it pairs.
 * @param {import('../../app/route.js').RouteTo<'pair'>} route
 */
export function show({ link }) {
  if (!sync) return open({ screen: 'sync' });
  if (/[/#]friend\//i.test(link)) {
    const question = { title: t('friendTitle'), text: t('friendText'), label: t('connect') };
    return confirm(question, () => open({ screen: 'connect', purpose: 'friend', code: link }));
  }
  // A camera opens the browser, whose progress is not that of an app installed on the same phone.
  const isInTab =
    webApp && !document.querySelector('dialog.connect') && !matchMedia('(display-mode: standalone)').matches;
  const text = sentences(t('pairText'), isInTab && t('pairElsewhere'));
  confirm({ title: t('pairTitle'), text, label: t('pair') }, () => open({ screen: 'sync', code: link }));
}
