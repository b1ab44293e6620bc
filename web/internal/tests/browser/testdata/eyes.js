// What every expression of a test may use. It works with the page's scripts off.
const $ = (selector) => document.querySelector(selector);
const $$ = (selector) => [...document.querySelectorAll(selector)];
// Old engines lack checkVisibility.
const shown = (element) => element.checkVisibility?.({ visibilityProperty: true }) ?? element.getClientRects().length > 0;
const words = (element) => element.innerText.replace(/\s+/g, " ").trim();

// find takes a selector, and after a "|" the words that the element shows.
const find = (target) => {
  const [selector, text] = target.split("|");
  return $$(selector).find((element) => shown(element) && (text === undefined || words(element).includes(text)));
};

// reaches says whether a finger at that height of an element would land on it.
const reaches = (element, part) => {
  const box = element.getBoundingClientRect();
  const hit = document.elementFromPoint(box.left + box.width / 2, box.top + 1 + (box.height - 2) * part);
  return element.contains(hit) || (hit?.matches(".slots input") && hit.parentElement.contains(element));
};
const inView = (element) => Boolean(element) && reaches(element, 0) && reaches(element, 1);

// aim scrolls to an element, and gives its centre once nothing covers it.
const aim = (target) => {
  const element = find(target);
  if (element && !reaches(element, 0.5)) element.scrollIntoView({ block: "center" });
  if (!element || !reaches(element, 0.5)) return "out of reach";
  const box = element.getBoundingClientRect();
  return `${box.left + box.width / 2} ${box.top + box.height / 2}`;
};
