// Builds and updates elements. Text only ever becomes a text node, so names stay text.

const HANDLERS = ["onclick", "oninput", "onchange", "onsubmit", "onclose"];

/** Make an element: h("p.note", { id: "a" }, "text", child). Null and false are left out. */
export function h(selector, ...rest) {
  return build("http://www.w3.org/1999/xhtml", selector, rest);
}

export function svg(selector, ...rest) {
  return build("http://www.w3.org/2000/svg", selector, rest);
}

function build(namespace, selector, rest) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElementNS(namespace, tag);
  if (classes.length) element.classList.add(...classes);
  const attributes = rest[0]?.constructor === Object ? rest.shift() : {};
  for (const [name, value] of Object.entries(attributes)) setAttribute(element, name, value);
  element.append(...present(rest));
  return element;
}

function setAttribute(element, name, value) {
  if (value == null || (value === false && !name.startsWith("aria-"))) return;
  if (HANDLERS.includes(name)) element[name] = value;
  // The Content-Security-Policy refuses a style attribute, but not the object model.
  else if (name === "style") element.style.cssText = value;
  else element.setAttribute(name, value === true && !name.startsWith("aria-") ? "" : value);
}

function present(children) {
  return children.flat(Infinity).filter((child) => child != null && child !== false);
}

/**
 * Make `parent` hold `children`, keeping the elements that it has where it can, so that focus,
 * transitions and a screen reader's place survive. An element with a new `data-key` is a new one.
 */
export function patch(parent, ...children) {
  const spare = [...parent.childNodes];
  const nodes = present(children).map((child) => {
    const wanted = child instanceof Node ? child : new Text(child);
    const index = spare.findIndex((node) => kindOf(node) === kindOf(wanted));
    return index < 0 ? wanted : update(spare.splice(index, 1)[0], wanted);
  });
  spare.forEach((node) => node.remove());
  nodes.forEach((node, index) => {
    if (parent.childNodes[index] !== node)
      parent.insertBefore(node, parent.childNodes[index] ?? null);
  });
}

function kindOf(node) {
  return `${node.nodeName} ${node.classList?.[0]} ${node.dataset?.key}`;
}

function update(node, wanted) {
  if (node instanceof Text) {
    if (node.data !== wanted.data) node.data = wanted.data;
    return node;
  }
  for (const name of node.getAttributeNames()) {
    if (!wanted.hasAttribute(name)) node.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (node.getAttribute(name) !== value) setAttribute(node, name, value);
  }
  for (const name of HANDLERS) node[name] = wanted[name];
  if (node instanceof HTMLInputElement) {
    node.value = wanted.value;
    node.checked = wanted.checked;
  }
  patch(node, ...wanted.childNodes);
  return node;
}

/** Call `keys[event.key]` on a key press that no field, dialog or shortcut has a claim to. */
export function onKeys(keys, signal) {
  const listener = (event) => {
    const action = keys[event.key.length === 1 ? event.key.toLowerCase() : event.key];
    // A list is worked with the up and down keys, so it leaves the sideways ones to the page.
    const claimed =
      event.target.closest('input:not([type="checkbox"], [type="range"]), dialog') ||
      (event.target.closest("select") && !["ArrowLeft", "ArrowRight"].includes(event.key));
    if (!action || claimed || event.altKey || event.ctrlKey || event.metaKey) return;
    if (action(event) !== false) event.preventDefault();
  };
  document.addEventListener("keydown", listener, { signal });
}

/**
 * Return a function that changes the present page's address in place. A page hears only later that
 * the reader has left it, and a change in between would bring the reader back.
 */
export function addressWriter() {
  let own = location.hash;
  return (address) => {
    if (location.hash !== own) return;
    history.replaceState(history.state, "", address);
    own = location.hash;
  };
}

/** Resolve after `ms`, or as soon as `signal` is aborted. */
export function pause(ms, signal) {
  return new Promise((resolve) => {
    const done = () => {
      clearTimeout(timer);
      signal.removeEventListener("abort", done);
      resolve();
    };
    const timer = setTimeout(done, signal.aborted ? 0 : ms);
    signal.addEventListener("abort", done);
  });
}
