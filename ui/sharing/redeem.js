import { asAppError, askShare } from '../engine/client.js';
import { translator } from '../kit/language.js';
import { askText, confirm } from '../kit/question.js';
import { explain, report } from '../screens/errors.js';
import { follow } from '../screens/navigation.js';

const t = translator('redeem');

/** @param {string} text */
const isPairing = (text) => /(ninelives:\/\/|#)pair\//i.test(text);

/** @param {string} link */
const pair = async (link) => (await import('../sync/devices.js')).offerToPair(link);

/**
 * Resolves to a function that shows what the code holds, or asks first if that would cost a daily.
 * @param {string} text
 */
async function redeem(text) {
  try {
    const opened = await askShare({ type: 'redeem', text });
    return () => follow(opened);
  } catch (thrown) {
    if (asAppError(thrown).kind !== 'spoilsDaily') throw thrown;
    return () =>
      confirm({ title: t('spoilerTitle'), text: explain(thrown), label: t('watchAnyway') }, () =>
        askShare({ type: 'redeem', text, anyway: true }).then(follow, report),
      );
  }
}

export function openRedeem() {
  askText({ title: t('title'), label: t('open'), note: t('note') }, async (text) => {
    if (isPairing(text)) return () => pair(text);
    return redeem(text).catch(explain);
  });
}

/** @param {string} link one that the system has handed over */
export function openLink(link) {
  if (isPairing(link)) pair(link);
  else redeem(link).then((show) => show(), report);
}
