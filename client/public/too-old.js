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

  // The same choice as in src/i18n/language.ts. scripts/catalogues.js writes the files.
  var offered = ("en " + notice.getAttribute("data-languages")).split(" ");
  var wanted = [].concat(navigator.languages || navigator.language || []);
  try {
    wanted.unshift(JSON.parse(localStorage.getItem("gloaming:language")));
  } catch (error) {
    // Storage is switched off.
  }
  var code = wanted
    .map(function (tag) {
      return String(tag).toLowerCase().split(/[-_@]/)[0];
    })
    .filter(function (it) {
      return offered.indexOf(it) >= 0;
    })[0];
  if (!code || code === "en") return;
  var request = new XMLHttpRequest();
  request.onload = function () {
    var texts = JSON.parse(request.responseText);
    var places = notice.querySelectorAll("[data-message]");
    for (var at = 0; at < places.length; at++) places[at].textContent = texts[at];
    notice.lang = code;
  };
  request.open("GET", "too-old." + code + ".json");
  request.send();
})();
