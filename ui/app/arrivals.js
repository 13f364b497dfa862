// The one way to open a board, a replay or a position, wherever it comes from.

/** @import { MinesPreview, Opened } from '../engine/types.js' */
/** @import { Route, Source } from './route.js' */
import { asAppError, askProgress, askShare, openFile } from '../engine/client.js';
import { oneAtATime } from '../kit/button.js';
import { showDealing } from '../kit/dealing.js';
import { translator } from '../kit/language.js';
import { confirm } from '../kit/question.js';
import { toast } from '../kit/toast.js';
import { showWorking } from '../kit/working.js';
import { explain, report } from './errors.js';
import { open } from './routes.js';

const t = translator('redeem');

/**
 * @param {Source} source
 * @returns {Promise<Opened | MinesPreview>}
 */
export async function askToOpen(source) {
  const { anyway = false } = source;
  switch (source.kind) {
    case 'code':
      return askShare({ type: 'redeem', text: source.text, watch: source.watch, anyway });
    case 'file': {
      const { file, agreed = false } = source;
      const wantsPosition = document.querySelector('dialog.position') !== null;
      return openFile({ type: 'mines', wantsPosition, agreed, anyway }, new Blob([file]));
    }
    case 'daily': {
      const { game, day } = source;
      return showDealing(document.querySelector('.today'), askProgress({ type: 'daily', game, day }));
    }
    case 'history':
      return {
        kind: 'replay',
        frame: await askProgress({ type: 'watch', id: source.id, theirs: source.theirs }),
      };
    case 'playOn':
      return askProgress({ type: 'playOn', replay: source.replay, anyway });
  }
}

/**
 * @param {Opened | MinesPreview} opened
 * @param {Source} source
 */
async function show(opened, source) {
  if ('remarks' in opened) return open({ screen: 'preview', preview: opened, source });
  switch (opened.kind) {
    case 'table':
      return open({ screen: 'play', game: opened.game });
    case 'replay':
      return open({ screen: 'replay', frame: opened.frame, source });
    case 'position':
      return open({ screen: 'position', position: opened.position });
    case 'results': {
      const link = source.kind === 'code' ? source.text : undefined;
      return open({ screen: 'comparison', played: opened, comparison: opened.comparison, link });
    }
    case 'ownChallenge':
      await arrive({ kind: 'history', id: opened.id });
      toast(t('ownChallenge'));
  }
}

/**
 * Has the engine open it, and throws if that is refused. Resolves to a function that shows it, or that asks
 * first if it would cost a record.
 * @param {Source} source
 * @returns {Promise<() => unknown>}
 */
export async function prepare(source) {
  try {
    const opened = await showWorking(askToOpen(source));
    return () => show(opened, source);
  } catch (thrown) {
    const { kind } = asAppError(thrown);
    if (kind !== 'spoilsDaily' && kind !== 'costsRecord') throw thrown;
    const question = { title: t(`${kind}Title`), text: explain(thrown), label: t(`${kind}Anyway`) };
    return () => confirm(question, () => arrive({ ...source, anyway: true }));
  }
}

/** @type {(source: Source) => Promise<unknown>} */
export const arrive = (source) => prepare(source).then((showIt) => showIt(), report);

/** For a button, so that a double tap opens it once. */
export const arriveOnce = oneAtATime(arrive);
