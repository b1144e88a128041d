// Picking a name, and taking it to another browser.

import { callOnce, Problem } from "./api.js";
import { dialog, field, form, submitButton } from "./forms.js";
import { player, setPlayer } from "./player.js";
import { button, copyButton } from "./viewer/controls.js";
import { h } from "./viewer/dom.js";
import { say } from "./words.js";

/** Return the player, after asking for a name if there is none. Nothing if the reader declines. */
export async function needPlayer() {
  return player() ?? (await dialog(say.pickName, signInForms));
}

function suggestedName() {
  const below = (limit) => Math.floor(Math.random() * limit);
  return `${say.animals[below(say.animals.length)]} ${1000 + below(9000)}`;
}

function signInForms(close) {
  const input = (name, more) =>
    h("input", { name, autocomplete: "off", autocapitalize: "off", spellcheck: "false", ...more });
  const name = input("name", { value: suggestedName(), required: true, autofocus: true });
  const key = input("key", { type: "password" });
  const keyField = field(say.registrationKey, key);
  const error = h("p.error", { role: "alert" });
  keyField.hidden = true;
  name.addEventListener("focus", () => name.select());

  const signInBy = (request) => async (values) => {
    try {
      const { id, name, token } = await request(values);
      setPlayer({ id, name, token });
      close(player());
    } catch (problem) {
      if (!(problem instanceof Problem)) throw problem;
      error.textContent = explain(problem);
    }
  };

  function explain({ code, errors, message }) {
    if (code === "unauthenticated") return say.wrongToken;
    if (code !== "forbidden") return errors?.name ? say.badName : message;
    keyField.hidden = false;
    key.focus();
    return key.value ? say.wrongKey : say.needsKey;
  }

  return [
    form(
      "form.stack",
      signInBy(register),
      field(say.name, name),
      keyField,
      error,
      h(
        "div.buttons",
        button(say.cancel, () => close()),
        submitButton(say.continue),
      ),
    ),
    h(
      "details",
      h("summary", say.haveToken),
      form(
        "form.row",
        signInBy(identify),
        field(say.token, input("token", { type: "password", required: true })),
        h("button.button", say.signIn),
      ),
    ),
  ];
}

function register({ name, key }) {
  const body = { name: name.trim(), registration_key: key.trim() || undefined };
  return callOnce("POST", "players", { body });
}

async function identify(values) {
  const token = values.token.normalize("NFKC").trim();
  // A browser refuses to send other characters in a header.
  if (!/^[!-~]+$/.test(token)) throw new Problem({ code: "unauthenticated" });
  return { ...(await callOnce("GET", "me", { token })), token };
}

export function showAccount() {
  const { name, token } = player();
  return dialog(name, (close) => {
    const signOut = () => {
      setPlayer(null);
      close();
    };
    return [
      h("p", say.aboutToken),
      h(
        "div.buttons",
        copyButton(say.copyToken, token),
        button(say.signOut, signOut),
        button(say.close, () => close(), { "data-look": "main", autofocus: true }),
      ),
    ];
  });
}
