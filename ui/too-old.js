// A plain script in old syntax: it must run where the modules cannot even be parsed.

// `:has()` arrived in Chromium 105, Safari 15.4 and Firefox 121, with or after all that the page uses.
if (!window.CSS || !CSS.supports('selector(:has(a))')) {
  // The language files are modules, which may not load here. A language with no entry gets English.
  /** @type {Record<string, string>} */
  const messages = {
    en: 'This device’s web view is too old for Nine Lives. Update “Android System WebView” or your browser; an iPhone needs iOS 15.4 or later.',
    zh: '此设备的网页组件太旧，无法运行九命猫。请更新“Android System WebView”或浏览器；iPhone 需要 iOS 15.4 或更高版本。',
  };
  const main = document.getElementsByTagName('main')[0];
  main.setAttribute('data-screen', 'too-old');
  main.textContent = messages[navigator.language.toLowerCase().split('-')[0]] || messages.en;
}
