// Each of these lists what is wrong with the page, a line a fault. They need eyes.js.
const name = (element) => element.outerHTML.slice(0, 140);

const sideways = () => {
  const width = document.documentElement.clientWidth;
  const scrolls = (element) => element.scrollWidth > element.clientWidth && /auto|scroll/.test(getComputedStyle(element).overflowX);
  const sticksOut = (element) => {
    const box = element.getBoundingClientRect();
    return box.width > 0 && (box.left < -0.5 || box.right > width + 0.5);
  };
  const spills = (element) => element.matches(".button, .rows > li, .pill") && element.scrollWidth > element.clientWidth + 1;
  const faults = $$("body *").filter((element) => shown(element) && (scrolls(element) || sticksOut(element) || spills(element)));
  if (document.documentElement.scrollWidth > width) faults.push(document.documentElement);
  return faults.map((element) => `too wide: ${name(element)}`);
};

// A short word never breaks across lines. An address may.
const cutWords = () => {
  const faults = [];
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let text; (text = texts.nextNode()); ) {
    if (!shown(text.parentElement) || text.data.includes("://")) continue;
    for (const { 0: word, index } of text.data.matchAll(/\b\w{2,12}\b/g)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      if (new Set([...range.getClientRects()].map((line) => line.top)).size > 1) faults.push(`"${word}" is cut in two: ${name(text.parentElement)}`);
    }
  }
  return faults;
};

// A link inside a sentence is as tall as its line, as WCAG allows.
const smallTargets = () =>
  $$("a, button, summary, input, textarea, select, .slots span")
    .filter((element) => shown(element) && !(element.matches("p a") && getComputedStyle(element).display === "inline"))
    .map((element) => [element, (element.closest("label") ?? element).getBoundingClientRect()])
    .filter(([, box]) => box.width < 43.5 || box.height < 43.5)
    .map(([element, box]) => `${Math.round(box.width)}×${Math.round(box.height)} px: ${name(element)}`);

const barriers = async () => {
  for (const animation of document.getAnimations()) animation.cancel();
  const { violations } = await axe.run({ resultTypes: ["violations"], preload: false });
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html.slice(0, 140)} ${node.failureSummary.replace(/\s+/g, " ")}`));
};
