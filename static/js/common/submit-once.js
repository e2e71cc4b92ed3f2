// Every form that changes something is sent once, however often its button is tapped while the answer is on its way.
(function () {
  // After this long the answer is taken to be lost, or was a download, and the form can be sent again.
  var PATIENCE_MS = 8000;
  var sentAt = -Infinity;

  // Logging in, in another tab, replaces the token that this page was given.
  function renewToken(form) {
    var field = form.elements.csrfmiddlewaretoken;
    var cookie = document.cookie.match(/(?:^|; )jass_csrf=(\w+)/);
    if (field && cookie) field.value = cookie[1];
  }

  // On the window, so that it comes after any script that handles a form itself.
  addEventListener("submit", function (event) {
    if (event.defaultPrevented || event.target.getAttribute("method") !== "post") return;
    if (Date.now() - sentAt < PATIENCE_MS) return event.preventDefault();
    sentAt = Date.now();
    renewToken(event.target);
  });
  addEventListener("pageshow", function (event) {
    if (event.persisted) sentAt = -Infinity;
  });
  window.renewToken = renewToken;
})();
