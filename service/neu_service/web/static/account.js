// Picking a name, and taking it to another browser.

import { noteKept } from "./account/token.js";
import { say } from "./account/words.js";
import { callOnce, newIdempotencyKey, Problem } from "./api.js";
import { confirmed, dialog, field, form, submitButton } from "./forms.js";
import { withdraw } from "./notices.js";
import { forgetRefused, onPlayerChange, player, refusedPlayers, setPlayer } from "./player.js";
import { button } from "./viewer/controls.js";
import { h } from "./viewer/dom.js";

const keysOfRegistrations = new Map();

/**
 * Return the player, after asking for a name if there is none. Nothing if the reader declines.
 * Where some players are invited, the reader may be one on another device, so the token comes first.
 * @param {{ invited?: string[] }} [options]
 */
export async function needPlayer({ invited } = {}) {
  if (player()) return player();
  const asking = new AbortController();
  await dialog(invited ? say.signIn : say.pickName, (close) => {
    // A name that is picked in another tab answers the question too.
    onPlayerChange(() => player() && close(), asking.signal);
    return signInForms(close, invited);
  });
  asking.abort();
  return player();
}

function suggestedName() {
  const below = (limit) => Math.floor(Math.random() * limit);
  return `${say.animals[below(say.animals.length)]} ${1000 + below(9000)}`;
}

function signInForms(close, invited) {
  const input = (name, more) =>
    h("input", { name, autocomplete: "off", autocapitalize: "off", spellcheck: "false", ...more });
  const name = input("name", { value: suggestedName(), required: true, autofocus: !invited });
  const keyField = field(say.registrationKey, input("registration_key", { type: "password" }));
  keyField.hidden = true;
  name.addEventListener("focus", () => name.select());

  const signInBy = (request) => async (values) => {
    const { id, name, token } = player() ?? (await request(values));
    withdraw(say.tokenUnknown(name));
    // Another tab may have signed in meanwhile, and its token must not be written over.
    if (!player()) setPlayer({ id, name, token });
    close();
  };

  const retry = (refused) =>
    form(
      "form.stack.refused",
      signInBy(() => identify(refused.token)),
      h("button.button", h("bdi.me", say.tryAgainAs(refused.name))),
      button(say.forgetToken, ({ currentTarget }) => forget(refused, currentTarget.form), {
        "data-look": "quiet",
      }),
    );
  const cancel = button(say.cancel, () => close());
  const byName = form(
    "form.stack",
    signInBy(register),
    field(say.name, name),
    keyField,
    h("p.note", say.aboutName),
    h("div.buttons", !invited && cancel, submitButton(say.continue)),
  );
  const token = input("token", { type: "password", required: true, autofocus: Boolean(invited) });
  const byToken = form(
    "form.stack",
    signInBy(identifyByPasted),
    h("div.row", field(say.token, token), h("button.button", say.signIn)),
    h("p.note", say.aboutFindingToken, " ", say.aboutLostToken),
  );

  return [
    refusedPlayers().map(retry),
    invited
      ? [
          h("p", say.ifInvited(invited)),
          byToken,
          h("details", h("summary", say.amNew), byName),
          cancel,
        ]
      : [byName, h("details", h("summary", say.haveToken), byToken)],
  ];
}

async function forget({ id }, offer) {
  const choices = { no: say.cancel, yes: say.forgetToken };
  if (!(await confirmed(say.forgetTitle, h("p", say.aboutSigningOut), choices))) return;
  forgetRefused(id);
  offer.remove();
}

async function register({ name, registration_key: key }) {
  const body = { name: name.trim(), registration_key: key.trim() || undefined };
  // If an answer is lost, asking for the same name again is the same request.
  const request = JSON.stringify(body);
  if (!keysOfRegistrations.has(request)) keysOfRegistrations.set(request, newIdempotencyKey());
  const made = await callOnce("POST", "players", {
    body,
    headers: keysOfRegistrations.get(request),
  });
  // After a sign-out, the key would hand the token to whoever types the name.
  keysOfRegistrations.delete(request);
  return made;
}

/** A token may be pasted with whatever stood around it: quotes, "Bearer", or a whole saved file. */
async function identifyByPasted(values) {
  const text = values.token.normalize("NFKC").replace(/\p{Cf}/gu, "");
  const found = await identify(text.match(/neu_[\w-]{30,}/)?.[0]);
  noteKept(found.token);
  return found;
}

async function identify(token) {
  // With no token at all, the server refuses in the same way.
  const me = await callOnce("GET", "me", { token }).catch((problem) => {
    throw problem.reason === "unauthenticated" ? new Problem({ cause: "wrong_token" }) : problem;
  });
  return { ...me, token };
}
