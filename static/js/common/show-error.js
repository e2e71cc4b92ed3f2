// Brings a refused form's first error into view, and puts the cursor in its field.
const error = document.querySelector("main .error");
for (let fold = error?.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
document.querySelector("main [aria-invalid=true]")?.focus({ preventScroll: true });
error?.scrollIntoView({ block: "center" });
