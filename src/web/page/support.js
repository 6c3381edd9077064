// Old-fashioned on purpose: it must run in the browsers that cannot run the rest, to say so.
(function () {
  var state = document.getElementById("state");
  var why = "";
  if (location.protocol === "file:") {
    why = "A browser will not run the game straight from the disk. Put this folder on any file server.";
  } else if (typeof WebAssembly !== "object") {
    why = "This browser cannot run the game: it has no WebAssembly, or that is switched off.";
  } else if (!window.HTMLDialogElement || !window.DecompressionStream) {
    why = "This browser is too old to run the game. One from 2023 or later will do.";
  }
  if (!state) return;
  state.textContent = why || "Loading…";
  if (why) state.className = "failed";
})();
