// A plain script in old syntax: it must run where the modules cannot even be parsed.

// `:has()` arrived in Chromium 105, Safari 15.4 and Firefox 121, with or after all that the page uses.
if (!window.CSS || !CSS.supports('selector(:has(a))')) {
  // The language files are modules, which may not load here. A language with no entry gets English.
  /** @type {Record<string, string>} */
  const messages = {
    en: 'This device’s web view is too old for Nine Lives. Update “Android System WebView” or your browser; an iPhone needs iOS 15.4 or later.',
    de: 'Die WebView dieses Geräts ist zu alt für Sieben Leben. Aktualisiere „Android System WebView“ oder deinen Browser; ein iPhone braucht iOS 15.4 oder neuer.',
    es: 'La vista web de este dispositivo es demasiado antigua para Siete Vidas. Actualiza «WebView del sistema Android» o tu navegador; un iPhone necesita iOS 15.4 o posterior.',
    fr: 'La vue web de cet appareil est trop ancienne pour Neuf Vies. Mets à jour « Android System WebView » ou ton navigateur ; un iPhone doit avoir iOS 15.4 ou plus récent.',
    pt: 'O WebView deste aparelho é antigo demais para o Sete Vidas. Atualize o “Android System WebView” ou o navegador; no iPhone, é preciso o iOS 15.4 ou posterior.',
    ru: 'Веб-компонент этого устройства слишком стар для «Девяти жизней». Обнови «Android System WebView» или браузер; на iPhone нужна iOS 15.4 или новее.',
    ja: 'この端末のWebViewは古いため、「猫に九生」を実行できません。「AndroidシステムのWebView」かブラウザを更新してください。iPhoneではiOS 15.4以降が必要です。',
    ko: '이 기기의 웹 뷰가 너무 오래되어 아홉 목숨을 실행할 수 없어요. “Android System WebView” 또는 브라우저를 업데이트하세요. iPhone은 iOS 15.4 이상이 필요해요.',
    zh: '此设备的网页组件太旧，无法运行九命猫。请更新“Android System WebView”或浏览器；iPhone 需要 iOS 15.4 或更高版本。',
    hant: '這台裝置的 WebView 太舊，無法執行九命貓。請更新「Android System WebView」或瀏覽器；iPhone 需要 iOS 15.4 以上版本。',
  };
  const main = document.getElementsByTagName('main')[0];
  main.setAttribute('data-screen', 'too-old');
  main.textContent =
    messages[
      navigator.language
        .toLowerCase()
        .replace(/^zh-(hant|tw|hk|mo)/, 'hant')
        .split('-')[0]
    ] || messages.en;
}
