// Making elements. Strings only ever become text nodes and attribute values, never markup.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  return fill(set(document.createElement(tag), attributes), ...children);
}

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  return fill(set(element, attributes), ...children);
}

/**
 * False or undefined removes an attribute, but for ARIA's, which spell false out.
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    const isFlag = typeof value === "boolean" && !name.startsWith("aria-");
    if (value === undefined || (isFlag && !value)) element.removeAttribute(name);
    else element.setAttribute(name, isFlag ? "" : String(value));
  }
  return element;
}

/**
 * @template {Element} E
 * @param {E} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...children.filter((child) => child !== false && child != null));
  return element;
}

/**
 * Sets CSS variables, as the content security policy allows no style attribute.
 * @template {HTMLElement} E
 * @param {E} element
 * @param {Record<string, string | number>} variables
 */
export function styled(element, variables) {
  for (const [name, value] of Object.entries(variables)) {
    element.style.setProperty(`--${name}`, String(value));
  }
  return element;
}

/**
 * @param {Child | Child[]} content
 * @param {() => unknown} action
 * @param {Attributes} attributes
 */
export function button(content, action, attributes = {}) {
  const element = h("button", { type: "button", ...attributes }, ...[content].flat());
  element.addEventListener("click", action);
  return element;
}

/**
 * Makes rows of buttons one stop for the Tab key, within which the arrow keys move.
 * @param {HTMLElement[][]} rows
 * @param {(row: number, column: number, event: KeyboardEvent) => void} [moved]
 */
export function withArrowKeys(rows, moved) {
  /** @type {Record<string, number[]>} */
  const steps = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
  const all = rows.flat();
  rows.forEach((cells, row) => {
    cells.forEach((cell, column) => {
      cell.tabIndex = cell === all[0] ? 0 : -1;
      cell.addEventListener("focus", () => {
        for (const other of all) other.tabIndex = other === cell ? 0 : -1;
      });
      cell.addEventListener("keydown", (event) => {
        const [down, right] = steps[event.key] ?? [];
        if (down === undefined || event.altKey) return;
        event.preventDefault();
        const next = rows[row + down]?.[column + right];
        next?.focus();
        if (next) moved?.(row + down, column + right, event);
      });
    });
  });
}

/**
 * Wraps a drawing function so that it is skipped while its arguments stay the same. What is not
 * drawn again keeps the focus.
 * @template {unknown[]} Arguments
 * @param {(...values: Arguments) => void} draw
 * @returns {(...values: Arguments) => void}
 */
export function whenChanged(draw) {
  let last = "";
  return (...values) => {
    const key = JSON.stringify(values);
    if (key === last) return;
    last = key;
    draw(...values);
  };
}
