// In the JavaScript of 2009, so that any browser can run it. docs/playing.md has the same versions.
(function () {
  try {
    new RegExp("(?<=a)");
    if ([].toReversed && CSS.supports("selector(:has(a))")) {
      if (CSS.supports("color", "color-mix(in srgb, red, blue)")) return;
    }
  } catch (error) {
    // It lacks one of those.
  }
  var notice = document.getElementById("too-old");
  var app = document.getElementById("app");
  notice.removeAttribute("hidden");
  app.style.display = "none";
  notice.getElementsByTagName("button")[0].onclick = function () {
    notice.parentNode.removeChild(notice);
    app.style.display = "";
  };
})();
