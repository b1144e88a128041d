// Opens the replays of a cell in the cross-table. Each is shown by the viewer, in a frame.

/** @type {(selector: string) => HTMLElement} */
const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

/** @type {{ viewer: [string, string], games: [number, string][] }} */
const { viewer, games } = JSON.parse(find("#replays").textContent ?? "");
const dialog = /** @type {HTMLDialogElement} */ (find("dialog"));

/** @param {EventTarget | null} target */
function cellAt(target) {
  const cell = target instanceof Element ? target.closest("td") : null;
  if (!cell?.textContent) return null;
  const name = cell.parentElement?.querySelector("span")?.textContent;
  const other = find(".cross thead tr").children[cell.cellIndex].textContent;
  return { cell, title: `${name} against ${other}: ${cell.textContent}%` };
}

/** @param {HTMLButtonElement} choice */
async function show(choice) {
  for (const each of dialog.querySelectorAll("nav button")) {
    each.ariaPressed = String(each === choice);
  }
  const bytes = Uint8Array.from(atob(games[Number(choice.value)][1]), (byte) => byte.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  const frame = document.createElement("iframe");
  frame.title = "Replay";
  frame.sandbox.add("allow-scripts");
  frame.srcdoc = viewer.join(await new Response(stream).text());
  find("dialog .replay").replaceChildren(frame);
}

find(".cross").addEventListener("pointerover", ({ target }) => {
  const found = cellAt(target);
  if (found) found.cell.title = found.title;
});

find(".cross").addEventListener("click", ({ target }) => {
  const found = cellAt(target);
  const choices = Object.entries(found?.cell.querySelector("button")?.dataset ?? {}).map(
    ([outcome, place = ""]) => {
      const choice = document.createElement("button");
      choice.value = place;
      choice.textContent = `${outcome === "won" ? "A win" : "A loss"}: game ${games[Number(place)][0]}`;
      choice.onclick = () => show(choice);
      return choice;
    },
  );
  if (!found || !choices.length) return;
  find("dialog h2").textContent = found.title;
  find("dialog nav").replaceChildren(...choices);
  dialog.showModal();
  show(choices[0]);
});

find("dialog .close").onclick = () => dialog.close();
dialog.onclose = () => find("dialog .replay").replaceChildren();
