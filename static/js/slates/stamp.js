// Every operation on a slate has an id of its own, so that one which is sent twice is applied once.
// crypto.randomUUID needs HTTPS, which a site on a home network lacks.
export const newId = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(12)), (byte) => byte.toString(16).padStart(2, "0")).join("");

// A page that the Back button has brought back holds an id that is used up.
addEventListener("pageshow", () => {
  for (const field of document.querySelectorAll("[name=operation]")) field.value = newId();
});
