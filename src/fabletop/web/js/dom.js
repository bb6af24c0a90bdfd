// Building the page. Text goes in as text nodes only, so nothing that a user wrote can become markup.

/** @typedef {Node | string | null | undefined | false} Child */

const SVG = "http://www.w3.org/2000/svg";

/**
 * @template {Element} E
 * @param {E} node
 * @param {Record<string, unknown>} attributes `onclick` and the like take a function; false and null remove.
 */
export function set(node, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
    else if (value === false || value == null) node.removeAttribute(name);
    else assign(node, name, value === true ? "" : String(value));
  }
  return node;
}

/**
 * Setting a picture's attribute makes the browser lay it out and paint it again, even for the same value.
 * @param {Element} node
 * @param {string} name
 * @param {string} text
 */
function assign(node, name, text) {
  if (node.getAttribute(name) !== text) node.setAttribute(name, text);
}

/**
 * Put these nodes into the parent in this order, among whatever else is there. As few as possible are moved,
 * since a node that is moved loses its focus, restarts its animations and has its pictures built anew.
 * @param {Element} parent
 * @param {Element[]} nodes
 */
export function arrange(parent, nodes) {
  const places = new Map([...parent.children].map((node, place) => [node, place]));
  /** @type {{node: Element, place: number, before?: any}[]} The end of the best rising run of each length. */
  const ends = [];
  for (const node of nodes) {
    const place = places.get(node);
    if (place === undefined) continue;
    let length = ends.length;
    while (length && ends[length - 1].place > place) length -= 1;
    ends[length] = { node, place, before: ends[length - 1] };
  }
  const staying = new Set();
  for (let link = ends.at(-1); link; link = link.before) staying.add(link.node);
  for (const [index, node] of nodes.entries()) {
    if (!staying.has(node)) parent.insertBefore(node, index ? nodes[index - 1].nextSibling : parent.firstChild);
  }
}

/**
 * @template {Element} E
 * @param {E} node
 * @param {Child[]} children
 */
export function fill(node, ...children) {
  node.replaceChildren(...children.filter((child) => typeof child === "string" || child instanceof Node));
  return node;
}

/**
 * Like `fill`, for parts that are redrawn often: nothing changes if they look the same, and focus is kept.
 * @param {Element} node
 * @param {unknown} identity Whatever else the children's handlers depend on.
 * @param {Child[]} children
 */
export function refill(node, identity, ...children) {
  const fresh = fill(document.createElement("div"), ...children);
  const look = JSON.stringify(identity) + fresh.innerHTML;
  if (looks.get(node) === look) return;
  looks.set(node, look);
  const controls = () => [...node.querySelectorAll("button, select, input, textarea")];
  const active = document.activeElement ?? document.body;
  const focused = active === document.body && orphan?.node === node ? orphan.index : controls().indexOf(active);
  if (focused >= 0 && active !== document.body)
    orphan = active.matches(":focus-visible") ? { node, index: focused } : null;
  node.replaceChildren(...fresh.childNodes);
  const heir = controls()[Math.min(focused, controls().length - 1)];
  if (heir instanceof HTMLElement) heir.focus({ preventScroll: true });
}

/** @type {{node: Element, index: number} | null} Where the keyboard was, if its buttons go while others move. */
let orphan = null;
for (const elsewhere of ["focusin", "pointerdown"]) {
  addEventListener(elsewhere, () => {
    orphan = null;
  });
}

/** @type {WeakMap<Element, string>} */
const looks = new WeakMap();

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Record<string, unknown>} [attributes]
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  return fill(set(document.createElement(tag), attributes), ...children);
}

/**
 * @template {keyof SVGElementTagNameMap} K
 * @param {K} tag
 * @param {Record<string, unknown>} [attributes]
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(set(document.createElementNS(SVG, tag), attributes), ...children);
}

/**
 * @param {Child} label
 * @param {() => unknown} onclick
 * @param {Record<string, unknown>} [attributes]
 */
export function button(label, onclick, attributes = {}) {
  return h("button", { type: "button", onclick: () => onclick(), ...attributes }, label);
}

/**
 * @param {[value: string | number, label: string][]} options
 * @param {unknown} chosen
 * @param {Record<string, unknown>} [attributes]
 */
export function select(options, chosen, attributes = {}) {
  const listed = options.map(([value, label]) =>
    h("option", { value, selected: String(value) === String(chosen) }, label),
  );
  return h("select", attributes, ...listed);
}

/** @param {Event} event */
export function typed(event) {
  return /** @type {HTMLInputElement} */ (event.target).value;
}

/**
 * @param {() => unknown} submit
 * @param {Record<string, unknown>} attributes
 * @param {Child[]} children
 */
export function form(submit, attributes, ...children) {
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    submit();
  };
  return h("form", { onsubmit, ...attributes }, ...children);
}

const ICONS = {
  back: "M15 5l-7 7 7 7",
  forward: "M9 5l7 7-7 7",
  first: "M18 5l-7 7 7 7M6 5v14",
  last: "M6 5l7 7-7 7M18 5v14",
  close: "M6 6l12 12M18 6L6 18",
  menu: "M4 7h16M4 12h16M4 17h16",
  search: "M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5L20 20",
  sound: "M4 9.5v5h3.5l4.5 4v-13l-4.5 4zM15.5 9a4 4 0 0 1 0 6M18 6a8 8 0 0 1 0 12",
  silence: "M4 9.5v5h3.5l4.5 4v-13l-4.5 4zM16 9.5l5 5M21 9.5l-5 5",
};

/** @param {keyof ICONS} name */
export function icon(name) {
  return svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: ICONS[name] }));
}

/** @param {number} seconds */
export function pause(seconds) {
  return new Promise((done) => setTimeout(done, seconds * 1000));
}

/** @param {string} text */
export function capital(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
