// Making and finding elements. Text only ever enters the page as text.

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function byId(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new Error(`The page has no ${type.name} #${id}`);
  return element;
}

/**
 * Leaves equal text alone, which a screen reader would otherwise announce again.
 * @param {string} id
 * @param {string} text
 */
export function write(id, text) {
  const element = byId(id, HTMLElement);
  if (element.textContent !== text) element.textContent = text;
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function html(tag, properties) {
  return Object.assign(document.createElement(tag), properties);
}

/**
 * @param {Element} link
 * @param {boolean} current
 */
export function markCurrent(link, current) {
  link.ariaCurrent = current ? "true" : null;
}
