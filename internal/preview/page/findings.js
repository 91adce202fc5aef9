// Shows the findings and jams. An author's text only ever becomes text nodes.
const list = document.getElementById("findings");
const closeUp = document.getElementById("close-up");
let shown;

export function showFindings({ findings = [], jams = [], notes = [], fault, errors, warnings, broken }) {
  const latest = JSON.stringify([findings, jams, notes, fault, errors, warnings]);
  if (latest === shown) return;
  shown = latest;
  const counts = [counted(errors + (fault ? 1 : 0), "error"), counted(warnings, "warning")].filter(Boolean);
  document.getElementById("tally").textContent = counts.join(" and ") || "Ready to print";
  document.getElementById("side").className = broken ? "error" : warnings ? "warning" : "good";
  const more = errors + warnings - findings.length;
  list.replaceChildren(
    ...(fault ? [card("error", element("h3", "", ...sentence(fault)))] : []),
    ...notes.map((note) => card("note", element("p", "", ...sentence(note)))),
    ...findings.map(findingCard),
    ...(more > 0 ? [card("note", element("p", "", `There are ${more} more. Mend these first.`))] : []),
    ...jams.map(jamCard),
  );
  document.getElementById("all-well").hidden = list.children.length > 0;
  if (closeUp.open) jams.length ? enlarge(jams, Math.min(closeUp.dataset.index, jams.length - 1)) : closeUp.close();
}

function counted(n, noun) {
  return n ? `${n} ${noun}${n === 1 ? "" : "s"}` : "";
}

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children.filter(Boolean));
  return made;
}

const card = (kind, ...children) => element("article", kind, ...children);

// sentence sets what stands in backticks as code.
function sentence(text) {
  return text.split(/`([^`]+)`/).map((part, i) => (i % 2 ? element("code", "", part) : part));
}

function findingCard({ severity, rule, file, line, message, hint, mended, above, source }) {
  const row = (kind, number, ...text) => element("div", `line ${kind}`, element("span", "number", `${number}`), element("code", "", ...text));
  return card(severity,
    element("p", "place", element("strong", "", severity), element("span", "", line ? `${file}, line ${line}` : file), element("span", "rule", rule)),
    element("h3", "", ...sentence(message)),
    source && element("div", "source",
      above.trim() && row("above", line - 1, above),
      row("", line, source[0], element("mark", "", source[1] || " "), source[2])),
    hint && element("p", "hint", ...sentence(hint)),
    mended && element("p", "hint", "The line should read:"),
    mended && element("div", "source mended", row("", line, mended)),
  );
}

function jamCard(jam, index, jams) {
  const image = new Image(Math.round(jam.width), Math.round(jam.height));
  image.src = `pictures/${jam.name}`;
  image.alt = "The jam on the map. Press to enlarge it.";
  const button = element("button", "jam", image);
  button.onclick = () => enlarge(jams, index);
  return card(jam.covered ? "note" : "warning",
    element("p", "place", element("strong", "", "A jam"), element("span", "", "not printed in the kit")),
    element("p", "", ...sentence(jam.caption)),
    button);
}

function enlarge(jams, index) {
  closeUp.dataset.index = index;
  closeUp.querySelector("p").replaceChildren(...sentence(jams[index].caption));
  closeUp.querySelector("img").src = `pictures/${jams[index].name}`;
  if (!closeUp.open) closeUp.showModal();
}
