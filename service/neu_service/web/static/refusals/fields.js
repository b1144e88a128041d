// Says what is wrong with a form at the field that it is about, be it the browser or the server
// that objects. A field is found by the API's name for it, in `data-field` or `name`.

import { Problem } from "../api.js";
import { lookUp } from "../lists/names.js";
import { h } from "../viewer/dom.js";
import { tellRefusal } from "./words.js";

/** @type {Record<string, string>} For the refusals that name no field themselves. */
const FIELDS = {
  name_taken: "name",
  registration_key: "registration_key",
  wrong_token: "token",
  open_invitations: "invite",
  bot_games_at_once: "games",
};
/** @type {Record<string, string>} By a field's type. */
const WHY_INVALID = { number: "bad_number", date: "bad_date", "datetime-local": "bad_time" };
const MOST_SUGGESTED = 3;

let errors = 0;

/**
 * Run `submit` if the fields are in order, and show its refusal in the form.
 * @param {HTMLFormElement} form
 * @param {() => unknown} submit
 */
export async function submitOrExplain(form, submit) {
  const fields = /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll("[name]")]);
  form.querySelector(".error")?.remove();
  for (const field of fields) field.ariaInvalid = null;
  const invalid = fields.find(({ validity }) => !validity.valid);
  if (invalid) {
    const limits = { least: Number(invalid.min), most: Number(invalid.max) };
    return show(form, invalid, tellRefusal([WHY_INVALID[invalid.type], "missing"], limits));
  }
  try {
    await submit();
  } catch (problem) {
    if (!(problem instanceof Problem)) throw problem;
    const error = show(form, fieldOf(problem, fields), problem.message);
    if (problem.reason === "unknown_players") suggest(error, problem.values.names[0]);
  }
}

/**
 * @param {Problem} problem
 * @param {HTMLInputElement[]} fields
 */
function fieldOf({ reason, values, errors }, fields) {
  const [wanted, place] = (FIELDS[reason] ?? Object.keys(errors)[0] ?? "").split(".");
  const named = fields.filter(({ dataset, name }) => (dataset.field ?? name) === wanted);
  // Several fields may feed one list of names, which leaves out those that are empty.
  const filled = named.filter(({ value, hidden }) => value.trim() && !hidden);
  const plain = (/** @type {string} */ name) => name.normalize("NFKC").trim().toLowerCase();
  const quoted = filled.findLast(({ value }) => plain(value) === plain(values.names?.[0] ?? ""));
  return quoted ?? filled[Number(place)] ?? filled.at(0) ?? named.at(0);
}

/**
 * @param {HTMLFormElement} form
 * @param {HTMLInputElement | undefined} field Without one, it stands above the form's button.
 * @param {string} text
 */
function show(form, field, text) {
  const error = h("p.error", { role: "alert", id: `error-${++errors}` }, text);
  if (field) {
    field.closest("details")?.setAttribute("open", "");
    field.closest("[hidden]")?.removeAttribute("hidden");
    (field.closest(".fields, .row, .other-seat") ?? field.closest(".field"))?.after(error);
    field.ariaInvalid = "true";
    field.setAttribute("aria-describedby", error.id);
    field.focus();
  } else {
    form.lastElementChild?.before(error);
  }
  error.scrollIntoView({ block: "nearest" });
  return error;
}

/**
 * @param {Element} error
 * @param {string} typed
 */
async function suggest(error, typed) {
  const { found } = await lookUp(typed, new AbortController().signal);
  const names = found.slice(0, MOST_SUGGESTED).map(({ name }) => name);
  if (names.length) error.append(" ", tellRefusal(["perhaps"], { names }));
}
