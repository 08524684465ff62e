/**
 * Runs in the page, in place of what Tauri and Android provide. The app's commands go to the bridge.
 * Back behaves as in PageBridge.kt: the page gets it while it holds it, and else the app is left.
 */
export function standInForAndroid() {
  let holdsBack = false;
  let callbacks = 0;

  window.android = {
    vibrations: [],
    hasLeft: false,
    backendSeesApp: true,
    listensForBack: () => holdsBack,
    pressBack() {
      if (holdsBack) dispatchEvent(new Event('androidback'));
      else this.hasLeft = true;
    },
  };
  window.androidActivity = {
    holdBack: (isHeld) => (holdsBack = isHeld),
    paintBars: (...colour) => (window.android.bars = colour),
  };

  const system = {
    reveal: () => null,
    'plugin:app|version': () => '1.2.3',
    'plugin:haptics|impact_feedback': ({ style }) => window.android.vibrations.push(style),
    'plugin:haptics|notification_feedback': ({ type }) => window.android.vibrations.push(type),
  };

  async function invoke(command, payload) {
    if (command in system) return system[command](payload);
    if (command === 'subscribe') {
      const views = new EventSource('/views');
      views.onmessage = ({ data }) => payload.views.onmessage(JSON.parse(data));
      await new Promise((resolve) => (views.onopen = resolve));
    }
    const body = JSON.stringify({ command, payload });
    const { ok, refusal } = await (await fetch('/invoke', { method: 'POST', body })).json();
    if (refusal) throw refusal;
    if (payload.action?.area === 'visible') window.android.backendSeesApp = payload.action.action;
    return ok;
  }

  window.__TAURI_INTERNALS__ = { invoke, transformCallback: () => ++callbacks };
}
