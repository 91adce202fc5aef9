// Shows the pages. A page keeps its place and its old picture until the new one is ready, so nothing flashes or jumps.
const desk = document.getElementById("desk");
const list = document.getElementById("pages");

// showPages gives the index of the first page that changed, or -1.
export function showPages(pages, isOtherFile) {
  if (isOtherFile) {
    list.replaceChildren();
    desk.scrollTop = 0;
  }
  const first = pages.findIndex((page, i) => list.children[i]?.dataset.name !== page.name);
  while (list.children.length > pages.length) list.lastChild.remove();
  pages.forEach((page, i) => fill(list.children[i] ?? addSheet(), page, `Page ${i + 1}`));
  return first;
}

export function showPage(index) {
  list.children[index]?.scrollIntoView({ block: "start" });
}

function addSheet() {
  const sheet = document.createElement("figure");
  sheet.append(new Image(), document.createElement("figcaption"));
  return list.appendChild(sheet);
}

async function fill(sheet, page, number) {
  const caption = sheet.lastChild;
  caption.textContent = caption.title = page.caption ? `${number} · ${page.caption}` : number;
  if (sheet.dataset.name === page.name) return;
  sheet.dataset.name = page.name;
  const image = new Image(Math.round(page.width), Math.round(page.height));
  const waits = sheet.firstChild.naturalWidth > 0 && isNear(sheet);
  image.alt = number;
  image.loading = waits ? "eager" : "lazy";
  image.onerror = () => sheet.dataset.name === page.name && delete sheet.dataset.name; // so the next view asks again
  image.src = `pictures/${page.name}`;
  if (waits && !(await image.decode().then(() => true, () => false))) return;
  if (sheet.dataset.name !== page.name) return;
  sheet.style.setProperty("--points", page.width);
  sheet.firstChild.replaceWith(image);
}

function isNear(sheet) {
  const { top, bottom } = sheet.getBoundingClientRect();
  return bottom > -innerHeight && top < 2 * innerHeight;
}

const zooms = [0.3, 0.47, 0.7, 1, 1.4, 2];
const smaller = document.getElementById("smaller");
const larger = document.getElementById("larger");
let zoom = zooms.indexOf(1);

function zoomBy(step) {
  const middle = (desk.scrollTop + desk.clientHeight / 2) / desk.scrollHeight;
  zoom += step;
  list.style.setProperty("--zoom", zooms[zoom]);
  smaller.disabled = zoom === 0;
  larger.disabled = zoom === zooms.length - 1;
  desk.scrollTo((desk.scrollWidth - desk.clientWidth) / 2, middle * desk.scrollHeight - desk.clientHeight / 2);
}

smaller.addEventListener("click", () => zoomBy(-1));
larger.addEventListener("click", () => zoomBy(1));
