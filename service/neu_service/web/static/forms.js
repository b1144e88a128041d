// Fields, forms and dialogs.

import { submitOrExplain } from "./refusals/fields.js";
import { button } from "./viewer/controls.js";
import { h } from "./viewer/dom.js";

export function field(label, control) {
  return h("label.field", h("span", label), control);
}

/** `choices` are [value, text] pairs. */
export function select(attributes, choices, chosen) {
  const option = ([value, text]) => h("option", { value, selected: value === chosen }, text);
  return h("select", attributes, choices.map(option));
}

export function checkbox(label, attributes) {
  return h("label.check", h("input", { type: "checkbox", ...attributes }), h("span", label));
}

export function submitButton(label) {
  return h("button.button", { "data-look": "main" }, label);
}

export function linkButton(label, href, look) {
  return h("a.button", { href, "data-look": look }, label);
}

const acting = new WeakSet();

/** A button that changes something: it takes no double click, and none until `act` has ended. */
export function actionButton(label, act, attributes = {}) {
  async function onclick({ currentTarget, detail }) {
    if (detail > 1 || acting.has(currentTarget)) return;
    acting.add(currentTarget);
    try {
      await act();
    } finally {
      acting.delete(currentTarget);
    }
  }
  return button(label, onclick, attributes);
}

/** Return a function that puts what is now entered in `root` into the fields that it has then. */
export function entriesIn(root) {
  const all = (selector) => [...root.querySelectorAll(selector)];
  const fields = () => all(":is(input, select, textarea)[name]");
  const entries = fields().map(({ name, value, checked }) => ({ name, value, checked }));
  const opened = all("details").map(({ open }) => open);
  return () => {
    // Setting one field may change an earlier one, so it takes two passes.
    for (const [index, { name, ...entry }] of [...entries.entries(), ...entries.entries()]) {
      const field = fields()[index];
      if (field?.name !== name) continue;
      if (field.value === entry.value && field.checked === entry.checked) continue;
      Object.assign(field, entry).dispatchEvent(new Event("change", { bubbles: true }));
    }
    all("details").forEach((details, index) => (details.open = opened[index]));
  };
}

/** A form that hands its values to `submit`, and is not sent again until that has ended. */
export function form(selector, submit, ...children) {
  async function onsubmit(event) {
    event.preventDefault();
    const element = event.currentTarget;
    if (element.getAttribute("aria-busy") === "true") return;
    element.setAttribute("aria-busy", true);
    try {
      await submitOrExplain(element, () => submit(Object.fromEntries(new FormData(element))));
    } finally {
      element.removeAttribute("aria-busy");
    }
  }
  return h(selector, { onsubmit, novalidate: true }, children);
}

/** Open a modal dialog with `content(close)`. Resolves with what `close` is given, if anything. */
export function dialog(title, content) {
  return new Promise((resolve) => {
    const close = (value) => {
      element.close();
      element.remove();
      resolve(value);
    };
    const body = h("div.panel", h("h2", title), content(close));
    const element = h("dialog", { "aria-label": title, onclose: () => close() }, body);
    document.body.append(element);
    element.showModal();
  });
}

export function closeDialogs() {
  document.querySelectorAll("dialog").forEach((element) => element.close());
}

/** Ask before something that cannot be undone. Resolves with true if the reader goes on. */
export function confirmed(title, content, { no, yes }) {
  return dialog(title, (close) => [
    content,
    h(
      "div.buttons",
      button(no, () => close(), { autofocus: true }),
      actionButton(yes, () => close(true), { "data-look": "danger" }),
    ),
  ]);
}

export function range(first, last) {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}
