// Fields, forms and dialogs.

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

/** A form that hands its values to `submit`, and is not sent again until that has ended. */
export function form(selector, submit, ...children) {
  async function onsubmit(event) {
    event.preventDefault();
    const element = event.currentTarget;
    if (element.getAttribute("aria-busy") === "true") return;
    element.setAttribute("aria-busy", true);
    try {
      await submit(Object.fromEntries(new FormData(element)));
    } finally {
      element.removeAttribute("aria-busy");
    }
  }
  return h(selector, { onsubmit }, children);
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

export function range(first, last) {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}
