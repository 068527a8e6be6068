// Tells a browser that is too old for the page so. It is written in the JavaScript of 2009, and is
// no module, so that such a browser can run it.
// biome-ignore-all lint/complexity/useArrowFunction: as above
// biome-ignore-all lint/correctness/noInnerDeclarations: as above

if (!("HTMLDialogElement" in window && "structuredClone" in window && "at" in Array.prototype)) {
  var request = new XMLHttpRequest();
  request.open("GET", "/api/words");
  request.onload = function () {
    var words = JSON.parse(request.responseText);
    var tr = function (/** @type {string} */ id) {
      return words.messages[id];
    };
    var notice = document.createElement("p");
    notice.className = "too-old";
    notice.setAttribute("role", "alert");
    notice.textContent = tr("page-old-browser");
    document.body.appendChild(notice);
  };
  request.send();
}
