export const $ = (selector) => document.querySelector(selector);

// Children that are strings go in as text, never as markup.
export function element(tag, className = '', ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}
