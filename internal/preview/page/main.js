// Keeps the controls, the address and the stream of views in step.
import { showFindings } from "./findings.js";
import { showPages, showPage } from "./pages.js";

const byId = (id) => document.getElementById(id);
const controls = byId("controls");
const chosen = new URLSearchParams(location.search);
let stream, shownFile;

function connect() {
  stream?.close();
  stream = new EventSource(`events?${chosen}`);
  stream.onmessage = (event) => show(JSON.parse(event.data));
  stream.onerror = () => setGone(true);
}

function choose(name, value) {
  chosen.set(name, value);
  if (name === "file") {
    chosen.set("variant", "");
    chosen.delete("edition");
  }
  history.replaceState(null, "", `?${chosen}`);
  byId("updated").textContent = "Setting the pages…";
  connect();
}

function setGone(gone) {
  byId("gone").hidden = !gone;
  if (gone) offerPDF(false);
}

function offerPDF(offered) {
  const link = byId("pdf");
  link.setAttribute("aria-disabled", !offered);
  if (offered) link.href = `kit.pdf?${chosen}`;
  else link.removeAttribute("href");
}

function show(view) {
  const pages = view.pages ?? [];
  const isOtherFile = view.choice.file !== shownFile;
  shownFile = view.choice.file;
  chosen.set("file", shownFile);
  document.title = `${view.broken ? "✗ " : ""}${view.title} · kitgen`;
  byId("title").textContent = view.title;
  const time = new Date().toLocaleTimeString([], { timeStyle: "medium" });
  byId("updated").textContent = view.broken ? `Checked ${time}` : `${pages.length} page${pages.length === 1 ? "" : "s"} · ${time}`;
  byId("stale").hidden = !view.broken || pages.length === 0;
  byId("no-pages").hidden = pages.length > 0;
  setGone(false);
  offerPDF(!view.broken);
  showControls(view);
  showFindings(view);
  pointTo(showPages(pages, isOtherFile), view.broken || isOtherFile);
}

// pointTo offers a way to the first page that changed, which may be out of sight.
function pointTo(index, quiet) {
  const button = byId("changed");
  if (index < 0 && !quiet) return;
  button.hidden = quiet;
  button.textContent = `Page ${index + 1} changed`;
  button.onclick = () => showPage(index);
}

function showControls(view) {
  for (const select of controls.querySelectorAll("select")) {
    const value = view.choice[select.name];
    const offers = view.offers[select.name] ?? [];
    const values = [...new Set([...(select.dataset.default ? [""] : []), ...offers, value])];
    if (JSON.stringify(values) !== JSON.stringify([...select.options].map((option) => option.value))) {
      select.replaceChildren(...values.map((each) => new Option(label(select, each), each)));
    }
    select.value = value;
    select.disabled = values.length < 2;
  }
  const { file, seed } = controls.elements;
  file.parentElement.hidden = file.disabled;
  seed.placeholder = view.ownSeed;
  if (document.activeElement !== seed) seed.value = view.choice.seed;
}

function label(select, value) {
  if (value === "") return select.dataset.default;
  return /\.ya?ml$/i.test(value) ? value : value.replace(/^./u, (first) => first.toUpperCase());
}

controls.addEventListener("change", (event) => choose(event.target.name, event.target.value));
controls.addEventListener("submit", (event) => event.preventDefault());
byId("reroll").addEventListener("click", () => choose("seed", 1 + Math.floor(Math.random() * 999999)));
byId("options").addEventListener("click", ({ target }) => {
  target.setAttribute("aria-expanded", target.getAttribute("aria-expanded") !== "true");
});

// A browser allows six connections to one address, so a tab out of sight gives up its own.
document.addEventListener("visibilitychange", () => (document.hidden ? stream.close() : connect()));
connect();
