// Handles data-confirm and data-closes buttons. It captures, so that declining stops the click before htmx
// or a form sends anything.
document.addEventListener("click", (event) => {
  const button = event.target.closest("button");
  const { confirm: question, closes } = button?.dataset ?? {};
  if (question && !confirm(question)) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }
  if (closes !== undefined) button.closest("dialog")?.close();
}, { capture: true });
