// Short messages over the page: a refusal, or that the server is away.

import { h } from "./viewer/dom.js";

const NOTICE_MS = 7000;
const shown = new Map();

/** Show `text` for a while, with any buttons or links. Saying it again only makes it stay. */
export function notify(text, ms = NOTICE_MS, ...actions) {
  const { element, timer } = shown.get(text) ?? { element: h("p.notice", text, actions) };
  clearTimeout(timer);
  if (!element.isConnected) document.querySelector(".notices").append(element);
  shown.set(text, { element, timer: setTimeout(() => withdraw(text), ms) });
}

export function withdraw(text) {
  clearTimeout(shown.get(text)?.timer);
  shown.get(text)?.element.remove();
  shown.delete(text);
}
