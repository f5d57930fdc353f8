"use strict";

const FILTERS = ["category", "sex", "liga"];
const SPARE_ROWS = 12; // above and below the screen, so that scrolling and the Tab key always find one
const PLAIN_LETTERS = { ł: "l", ø: "o", đ: "d", ß: "ss", ı: "i" };

/** Lower case, without accents or punctuation. */
function fold(text) {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f'’]|(\d)\.(?=\d)/g, "$1")
    .replace(/[łøđßı]/g, (letter) => PLAIN_LETTERS[letter])
    .replace(/[^\p{L}\p{N}]+/gu, " ");
}

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

/** Gives the places in the list of those who fit the form. Each typed word must begin one of theirs. */
function finder(list, fields) {
  const everyone = list.id.map((_, place) => place);
  const keys = [];
  const key = (place) =>
    (keys[place] ??= " " + fold(`${list.name[place]} ${list.id[place]} ${list.fide_id[place] ?? ""}`));
  (function prepare(from) {
    everyone.slice(from, from + 2000).forEach(key);
    if (from < everyone.length) setTimeout(prepare, 0, from + 2000);
  })(0);

  return () => {
    let found = everyone;
    for (const name of FILTERS.filter((each) => fields[each].value)) {
      const code = list[name].words.indexOf(fields[name].value);
      found = found.filter((place) => list[name].codes[place] === code);
    }
    for (const word of fold(fields.q.value).split(" ").filter(Boolean)) {
      const start = " " + word.replace(/^0+(?=\d+$)/, "");
      found = found.filter((place) => key(place).includes(start) || key(place).includes(" " + word));
    }
    return found;
  };
}

function rowMaker(list, root) {
  const oddPages = new Map(list.odd_pages);
  return (place) => {
    const id = list.id[place];
    const page = oddPages.has(id) ? oddPages.get(id) : id;
    const name = element(page ? "a" : "span", "", list.name[place]);
    if (page) name.href = `${root}players/${page}.html`;
    const facts = ["title", "category", "liga", "extra"].map((key) => list[key].words[list[key].codes[place]]);
    const change = list.change[place];
    const moved = element("small", change > 0 ? "up" : "down", change > 0 ? `+${change}` : change || "");
    return element(
      "tr",
      "",
      element("td", "rank", list.rank[place]),
      element("td", "who", name, element("small", "", [`ID ${id}`, ...facts].filter(Boolean).join(" · "))),
      element("td", "", element("b", "", list.rating[place]), moved),
      element("td", "wide", list.games[place]),
    );
  };
}

/** Draws only the rows near the screen. Those that stay are left alone, so that they keep the focus. */
function rowWindow(makeRow) {
  const frame = document.getElementById("window");
  const table = document.getElementById("ranking");
  const body = table.tBodies[0];
  const height = body.rows[0]?.getBoundingClientRect().height || 1;
  let places = [];
  let first = 0;
  let end = 0;

  function row(index) {
    const made = makeRow(places[index]);
    made.setAttribute("aria-rowindex", index + 2);
    return made;
  }

  function draw() {
    const clamp = (index) => Math.max(0, Math.min(index, places.length));
    const top = Math.floor(-frame.getBoundingClientRect().top / height);
    const from = clamp(top - SPARE_ROWS);
    const to = clamp(Math.max(top, 0) + Math.ceil(innerHeight / height) + SPARE_ROWS);
    if (from >= end || to <= first) {
      body.replaceChildren();
      first = end = from;
    }
    for (; first < from; first++) body.firstChild.remove();
    for (; end > to; end--) body.lastChild.remove();
    while (first > from) body.prepend(row(--first));
    while (end < to) body.append(row(end++));
    frame.style.paddingBlock = `${first * height}px ${(places.length - end) * height}px`;
  }

  addEventListener("scroll", draw, { passive: true });
  addEventListener("resize", draw);
  document.addEventListener("toggle", draw, true);
  return (found) => {
    places = found;
    first = end = 0;
    table.setAttribute("aria-rowcount", found.length + 1);
    draw();
  };
}

function fillFilter(select, words, labels) {
  const order = new Intl.Collator(document.documentElement.lang, { numeric: true });
  for (const word of words.filter(Boolean).sort(order.compare)) select.add(new Option(labels[word] ?? word, word));
  select.parentElement.hidden = select.length === 1;
}

/** Called by the script that holds a list's data. */
function showList(list) {
  const form = document.getElementById("finder");
  const fields = form.elements;
  const { root, one, many, f, m } = form.dataset;
  const find = finder(list, fields);
  const show = rowWindow(rowMaker(list, root));

  function search() {
    const found = find();
    const count = found.length.toLocaleString(document.documentElement.lang, { useGrouping: "always" });
    document.getElementById("count").textContent = `${count} ${found.length === 1 ? one : many}`;
    document.getElementById("nobody").hidden = found.length > 0;
    show(found);
  }

  // The search is kept in the address, so that it can be shared and Back returns to it.
  function remember() {
    const asked = new URLSearchParams([...new FormData(form)].filter(([, value]) => value));
    history.replaceState(null, "", `?${asked}`);
  }

  for (const name of FILTERS) fillFilter(fields[name], list[name].words, name === "sex" ? { f, m } : {});
  for (const [name, value] of new URLSearchParams(location.search)) {
    if (name === "q" || (FILTERS.includes(name) && list[name].words.includes(value))) fields[name].value ||= value;
  }
  form.addEventListener("input", search);
  form.addEventListener("change", remember);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    fields.q.blur(); // a phone's keyboard would cover the answer
  });
  search();
}
