// Runs before a page's own scripts, and notes what a test cannot see afterwards.
window.probe = { ready: false, loading: 0, clicks: 0, ignored: 0, pending: new Set(), answered: 0, events: 0, heard: [], shifted: [] };

// A test moves this clock on where a player would stop to look, so that its next tap is no slip.
probe.paused = 0;
performance.now = ((now) => () => now() + probe.paused)(performance.now.bind(performance));

addEventListener("click", (event) => {
  probe.clicks++;
  setTimeout(() => (probe.ignored += event.defaultPrevented));
}, true);
addEventListener("htmx:after:process", () => (probe.ready = true));
addEventListener("htmx:before:request", ({ detail }) => probe.pending.add(detail.ctx));
addEventListener("htmx:finally:request", ({ detail }) => (probe.answered += probe.pending.delete(detail.ctx)));
addEventListener("htmx:sse:after:message", () => probe.events++);

// A test waits, as a player does, for the files that a tap has asked for.
addEventListener("DOMContentLoaded", () => {
  new MutationObserver((changes) => {
    for (const file of changes.flatMap((change) => [...change.addedNodes]).filter((node) => node.src || node.href)) {
      probe.loading++;
      for (const end of ["load", "error"]) file.addEventListener(end, () => probe.loading--);
    }
  }).observe(document.head, { childList: true });
});

// What a screen reader would say: text that arrives in a live region.
addEventListener("DOMContentLoaded", () => {
  const live = "[role=status], [role=alert], [role=log], [aria-live]";
  new MutationObserver((changes) => {
    const regions = new Set();
    for (const change of changes) {
      for (const node of change.type === "characterData" ? [change.target] : change.addedNodes) {
        const element = node instanceof Element ? node : node.parentElement;
        regions.add(element?.closest(live) ?? (node === element ? element.querySelector("[role=alert]") : null));
      }
    }
    for (const region of regions) {
      if (region?.isConnected && region.ariaLive !== "off" && region.textContent) probe.heard.push(region.textContent.trim());
    }
  }).observe(document.body, { childList: true, characterData: true, subtree: true });
});

// Shifts just after a tap count too, though the usual measure forgives them.
new PerformanceObserver((list) => {
  for (const { node } of list.getEntries().flatMap((entry) => entry.sources)) probe.shifted.push(node instanceof Text ? node.parentElement : node);
}).observe({ type: "layout-shift" });
