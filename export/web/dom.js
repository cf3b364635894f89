// Making and finding elements. Text only ever goes in as text, so no name can become markup.

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function byId(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page has no ${type.name} #${id}`);
  return found;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {...(Node | string)} children
 */
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

/**
 * The same for SVG.
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children
 */
export function makeShape(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children);
  return element;
}

/**
 * Sets the CSS variables of those names.
 * @param {HTMLElement} element
 * @param {Record<string, number>} numbers
 */
export function setNumbers(element, numbers) {
  for (const [name, number] of Object.entries(numbers))
    element.style.setProperty(`--${name}`, `${number}`);
  return element;
}

/**
 * @param {string} id
 * @param {string} text
 */
export function setText(id, text) {
  byId(id, HTMLElement).textContent = text;
}

/**
 * Runs `work`, and shows its failure, if any, at the top of the page.
 * @param {() => Promise<void>} work
 */
export async function reporting(work) {
  const banner = byId("error", HTMLElement);
  try {
    banner.hidden = true;
    await work();
  } catch (error) {
    banner.textContent = `Sorry: ${error instanceof Error ? error.message : error}`;
    banner.hidden = false;
  }
}
