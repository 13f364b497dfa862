import { report } from '../../app/errors.js';
import { translator } from '../../kit/language.js';
import { confirm } from '../../kit/question.js';
import { toast } from '../../kit/toast.js';
import { importBackup } from './backup.js';

const t = translator('sync');

/**
 * It asks first: the backup may be someone else's, and a merge cannot be undone.
 * @param {import('../../app/route.js').RouteTo<'importBackup'>} route
 */
export function show({ file }) {
  confirm({ title: t('importTitle'), text: t('importText'), label: t('import') }, () =>
    importBackup(file).then(({ words }) => toast(words), report),
  );
}
