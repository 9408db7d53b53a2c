// Building elements. Strings only ever become text, so no name or title can turn into markup.

import { keepingFocus } from "./view.js";

/** @typedef {Node | string | number | boolean | null | undefined | Children} Child */
/** @typedef {readonly Child[]} Children */
/** @typedef {Record<string, any>} Attributes */
/**
 * @template {string} S
 * @typedef {S extends `${infer Tag}.${string}` ? Tag : S} TagOf
 */

/**
 * An HTML element: `h("p.muted", {id: "note"}, "Hello")`. The attributes may be left out.
 * @template {string} S
 * @param {S} selector a tag, and any classes
 * @param {(Attributes | Child)[]} content
 * @returns {TagOf<S> extends keyof HTMLElementTagNameMap ? HTMLElementTagNameMap[TagOf<S>] : HTMLElement}
 */
export function h(selector, ...content) {
  const [tag, ...classes] = selector.split(".");
  return /** @type {any} */ (build(document.createElement(tag), classes, content));
}

/**
 * The same, for SVG.
 * @template {string} S
 * @param {S} selector
 * @param {(Attributes | Child)[]} content
 * @returns {TagOf<S> extends keyof SVGElementTagNameMap ? SVGElementTagNameMap[TagOf<S>] : SVGElement}
 */
export function svg(selector, ...content) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  return /** @type {any} */ (build(element, classes, content));
}

/**
 * Replace what an element holds. The focus goes back to the element with the same `data-key`.
 * @param {Element} parent
 * @param {Children} children
 */
export function fill(parent, ...children) {
  keepingFocus(parent, () => parent.replaceChildren(...nodes(children)));
}

/** Such as "1 part" or "3 parts". @param {number} count @param {string} noun */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** One of the library's messages, as a sentence. @param {string} text */
export const sentence = (text) => capitalised(text) + (/[.?!]$/.test(text) ? "" : ".");

/**
 * @param {HTMLElement | SVGElement} element
 * @param {string[]} classes
 * @param {any[]} content
 */
function build(element, classes, content) {
  const attributes = content[0]?.constructor === Object ? content.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null || value === undefined) continue;
    const isFlag = typeof value === "boolean" && !name.startsWith("aria-");
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value || null);
    else if (name === "style") for (const key in value) element.style.setProperty(key, value[key]);
    else if (isFlag) element.toggleAttribute(name, value);
    else element.setAttribute(name, value);
  }
  if (classes.length) element.classList.add(...classes);
  element.append(...nodes(content));
  return element;
}

/** @param {Children} children @returns {(Node | string)[]} */
function nodes(children) {
  return children.flatMap((child) => {
    if (Array.isArray(child)) return nodes(child);
    if (child === null || child === undefined || typeof child === "boolean") return [];
    return child instanceof Node ? child : String(child);
  });
}
