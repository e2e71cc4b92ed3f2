// Runs before all else on a table that came as the answer to the Play button, with no redirect.
(function () {
  var given = document.currentScript.dataset;
  // The table takes its own address, so that a reload sends no form again.
  history.replaceState(null, "", given.address);

  // The socket connects while the browser draws the cards. socket.js takes it over.
  var early = { socket: new WebSocket(location.origin.replace(/^http/, "ws") + given.socket), messages: [] };
  early.socket.onmessage = function (event) {
    early.messages.push(event.data);
  };
  window.earlySocket = early;
})();
