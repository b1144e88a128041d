// Picking a name, and taking it to another browser.

import { noteKept } from "./account/token.js";
import { say } from "./account/words.js";
import { callOnce, newIdempotencyKey, Problem } from "./api.js";
import { actionButton, dialog, field, form, submitButton } from "./forms.js";
import { withdraw } from "./notices.js";
import { onPlayerChange, player, refusedPlayers, setPlayer } from "./player.js";
import { button } from "./viewer/controls.js";
import { h } from "./viewer/dom.js";

const keysOfRegistrations = new Map();

/** Return the player, after asking for a name if there is none. Nothing if the reader declines. */
export async function needPlayer() {
  if (player()) return player();
  const asking = new AbortController();
  await dialog(say.pickName, (close) => {
    // A name that is picked in another tab answers the question too.
    onPlayerChange(() => player() && close(), asking.signal);
    return signInForms(close);
  });
  asking.abort();
  return player();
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
  const [nameError, tokenError, retryError] = [1, 2, 3].map(() => h("p.error", { role: "alert" }));
  keyField.hidden = true;
  name.addEventListener("focus", () => name.select());

  const signInBy = (request, error) => async (values) => {
    for (const each of [nameError, tokenError, retryError]) each.textContent = "";
    try {
      const { id, name, token } = player() ?? (await request(values));
      withdraw(say.tokenUnknown(name));
      // Another tab may have signed in meanwhile, and its token must not be written over.
      if (!player()) setPlayer({ id, name, token });
      close();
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

  const retry = (refused) =>
    actionButton(h("bdi.me", say.tryAgainAs(refused.name)), () =>
      signInBy(() => identify(refused.token), retryError)(),
    );

  return [
    refusedPlayers().length > 0 && h("div.stack.refused", refusedPlayers().map(retry), retryError),
    form(
      "form.stack",
      signInBy(register, nameError),
      field(say.name, name),
      keyField,
      nameError,
      h("p.note", say.aboutName),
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
        "form.stack",
        signInBy(identifyByPasted, tokenError),
        h(
          "div.row",
          field(say.token, input("token", { type: "password", required: true })),
          h("button.button", say.signIn),
        ),
        tokenError,
        h("p.note", say.aboutLostToken),
      ),
    ),
  ];
}

function register({ name, key }) {
  const body = { name: name.trim(), registration_key: key.trim() || undefined };
  // If an answer is lost, asking for the same name again is the same request.
  const request = JSON.stringify(body);
  if (!keysOfRegistrations.has(request)) keysOfRegistrations.set(request, newIdempotencyKey());
  return callOnce("POST", "players", { body, headers: keysOfRegistrations.get(request) });
}

/** A token may be pasted with whatever stood around it: quotes, "Bearer", or a whole saved file. */
async function identifyByPasted(values) {
  const text = values.token.normalize("NFKC").replace(/\p{Cf}/gu, "");
  const found = await identify(text.match(/neu_[\w-]{30,}/)?.[0]);
  noteKept(found.token);
  return found;
}

async function identify(token) {
  if (!token) throw new Problem({ code: "unauthenticated" });
  return { ...(await callOnce("GET", "me", { token })), token };
}
