// Builds markup in which all text stays text. A child or an attribute that is false or missing is left out.
const given = (value) => value !== false && value != null;

export function element(name, attributes, ...children) {
  const made = document.createElement(name);
  for (const [key, value] of Object.entries(attributes)) if (given(value)) made.setAttribute(key, value);
  made.append(...children.flat().filter(given));
  return made;
}

// Fills in one of the server's sentences, such as "Deal %(number)d".
export const filled = (sentence, values) => sentence.replace(/%\((\w+)\)[sd]/g, (_, name) => values[name]);
export const parsed = (html) => new DOMParser().parseFromString(html, "text/html");
