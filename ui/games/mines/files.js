// The buttons that bring in other programs' boards and replays, and that write boards for them.

import { prepare } from '../../app/arrivals.js';
import { explain, report } from '../../app/errors.js';
import { exportFile, leadsToRealBrowser } from '../../app/files.js';
import { open } from '../../app/routes.js';
import { askMines } from '../../engine/client.js';
import { button, oneAtATime } from '../../kit/button.js';
import { translator } from '../../kit/language.js';
import { askText, confirm } from '../../kit/question.js';

const t = translator('mines.files');

export const pasteButton = () =>
  button({ action: 'paste', label: t('paste'), icon: 'copy' }, () =>
    askText({ title: t('pasteTitle'), label: t('open'), note: t('pasteNote') }, (text) =>
      prepare({ kind: 'file', file: text }).catch(explain),
    ),
  );

export const expertButtons = () => [
  button({ action: 'code', label: t('openFile'), icon: 'open' }, () => open({ screen: 'code' })),
  button({ action: 'position', label: t('position'), icon: 'pencil' }, () => open({ screen: 'position' })),
];

/** @param {import('../../app/game.js').Exported} board */
export function exportButtons({ scene, replay }) {
  if (/** @type {{ field?: object } | undefined} */ (scene?.view)?.field) return [];
  const save = oneAtATime((/** @type {'mbf' | 'csv'} */ format) =>
    askMines({ type: 'export', replay }).then(
      (files) => exportFile(`minefield.${format}`, files[format]),
      report,
    ),
  );
  const costsRecord = scene && !scene.ending && scene.isRanked && !scene.assisted && scene.moves > 0;
  const question = { title: t('costsTitle'), text: t('costs'), label: t('saveAnyway') };
  return /** @type {const} */ (['mbf', 'csv']).map((format) =>
    button({ action: `export-${format}`, label: t(format) }, () => {
      // Checked first, since an export costs the record even if no file can be saved.
      if (leadsToRealBrowser()) return;
      if (costsRecord) confirm(question, () => save(format));
      else save(format);
    }),
  );
}
