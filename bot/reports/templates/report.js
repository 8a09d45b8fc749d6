// Without this script the page is whole, with every pair listed. With it, pairs are filtered and shown a page at a time.
const PAGE = 100;
const OPENED = 3;
const ENTITIES = { "&lt;": "<", "&gt;": ">", "&amp;": "&", "&#34;": '"', "&#39;": "'" };

document.documentElement.classList.add("scripted");

const fold = (text) => text.normalize("NFKC").toLowerCase();
const searchable = new Map();
const unbuilt = (pair) => pair.querySelector("noscript");

// A pair's words without its headings, read from the markup so that searching builds nothing.
function wordsOf(pair) {
  if (!searchable.has(pair)) {
    const body = unbuilt(pair).textContent.replace(/<(h\d|small)\b[^]*?<\/\1>|<[^>]*>/g, "");
    const words = body.replace(/&#?\w+;/g, (entity) => ENTITIES[entity] ?? entity);
    searchable.set(pair, fold(`${pair.querySelector(".input").textContent}\n${words}`));
  }
  return searchable.get(pair);
}

// The markup is the template's own, in which every outside text is already escaped.
function build(pair) {
  if (!pair.querySelector(".body")) pair.insertAdjacentHTML("beforeend", unbuilt(pair).textContent);
}

document.addEventListener("DOMContentLoaded", () => {
  const form = document.getElementById("filters");
  if (!form) return;
  const list = document.getElementById("pairs");
  const [status, more] = document.getElementById("paging").children;
  const pairs = [...list.children];
  let matching = [];
  let shown = [];

  function show(count) {
    for (const pair of shown) pair.classList.remove("shown");
    shown = matching.slice(0, count);
    for (const pair of shown) pair.classList.add("shown");
    status.value = status.dataset.sentence.replace("{shown}", shown.length).replace("{total}", matching.length);
    more.hidden = shown.length === matching.length;
    list.hidden = !shown.length;
  }

  function filter() {
    const { standing, tester, critical, search } = Object.fromEntries(new FormData(form));
    const words = fold(search).split(/\s+/).filter(Boolean);
    matching = pairs.filter(
      (pair) =>
        (!standing || pair.dataset.standing === standing) &&
        (!tester || pair.dataset.tester === tester) &&
        (!critical || "critical" in pair.dataset) &&
        words.every((word) => wordsOf(pair).includes(word)),
    );
    show(PAGE);
  }

  form.addEventListener("input", filter);
  form.addEventListener("submit", (event) => event.preventDefault());
  more.addEventListener("click", () => show(shown.length * 2));
  list.addEventListener("toggle", (event) => build(event.target), true);
  filter();
  for (const pair of shown.slice(0, OPENED).filter((pair) => pair.matches(".broke, .fail:first-child"))) {
    build(pair);
    pair.open = true;
  }
});
