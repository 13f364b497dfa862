// The panel that reads any of the app's QR codes, so that it opens here and not in another browser.

import { explain } from '../../app/errors.js';
import { isLink, openLink } from '../../app/links.js';
import { el, setText } from '../../kit/dom.js';
import { translator } from '../../kit/language.js';
import { closeLayers, layerCount } from '../../kit/layers.js';
import { openSheet } from '../../kit/sheet.js';
import { viewfinder } from './camera.js';

const t = translator('connect');

export function show() {
  const underOpenPanel = layerCount() - 1;
  const sheet = openSheet('scan');
  const problem = el('p', { class: 'form-error', role: 'alert' });
  const camera = viewfinder(sheet.signal, {
    onText(text) {
      if (!isLink(text)) return setText(problem, explain({ kind: 'foreignQr' }));
      closeLayers(underOpenPanel);
      openLink(text);
    },
  });
  sheet.show(t('scanTitle'), el('p', { class: 'form-note' }, t('scanNote')), camera.element, problem);
  camera.start();
}
