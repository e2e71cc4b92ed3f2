// Makes an element equal to a fresh copy in place. Cards are slow to draw, and the focus stays where it is.
const isSameKind = (old, fresh) => old.nodeName === fresh.nodeName && old.id === fresh.id;

export function patch(old, fresh) {
  if (old.isEqualNode(fresh)) return;
  if (old.nodeType !== Node.ELEMENT_NODE) return void (old.nodeValue = fresh.nodeValue);
  for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  const olds = [...old.childNodes];
  const freshes = [...fresh.childNodes];
  for (const surplus of olds.slice(freshes.length)) surplus.remove();
  freshes.forEach((child, at) => {
    if (!olds[at]) old.append(child);
    else if (isSameKind(olds[at], child)) patch(olds[at], child);
    else olds[at].replaceWith(child);
  });
}
