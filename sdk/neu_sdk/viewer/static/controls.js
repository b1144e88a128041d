// Controls that the offline file and the service's pages both have.

import { h } from "./dom.js";
import { icon } from "./icons.js";
import { language } from "./language.js";
import { recall, remember } from "./storage.js";
import { say } from "./words.js";

export function button(label, onclick, attributes = {}) {
  return h("button.button", { type: "button", onclick, ...attributes }, label);
}

export function copyButton(label, text, onCopied = () => {}) {
  return button(label, async ({ currentTarget }) => {
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      // A server on plain HTTP gets no clipboard.
      if (prompt(say.copyByHand, text) !== null) onCopied();
      return;
    }
    onCopied();
    currentTarget.textContent = say.copied;
    setTimeout(() => (currentTarget.textContent = label), 1500);
  });
}

/** Apply the reader's language and theme, and return the buttons that change them. */
export function preferences({ onLanguage }) {
  const root = document.documentElement;
  root.lang = language();
  root.dataset.theme = recall("theme") ?? "";
  const isDark = () =>
    (root.dataset.theme || (matchMedia("(prefers-color-scheme: dark)").matches && "dark")) ===
    "dark";
  const other = root.lang === "en" ? "ja" : "en";

  function switchLanguage() {
    remember("language", other);
    onLanguage();
  }

  function switchTheme({ currentTarget }) {
    root.dataset.theme = isDark() ? "light" : "dark";
    remember("theme", root.dataset.theme);
    currentTarget.setAttribute("aria-pressed", isDark());
  }

  const theme = { "aria-label": say.darkTheme, "aria-pressed": isDark(), title: say.darkTheme };
  return [
    button(say.otherLanguage, switchLanguage, { "data-look": "quiet", lang: other }),
    button(icon("moon"), switchTheme, { "data-look": "quiet", ...theme }),
  ];
}
