// A lesson's drill.
import { onHtmx, one } from "./dom.js";

// Its taps wait their turn, so each must carry the marks that those before it have earned.
onHtmx("before:request", ({ sourceElement, request }) => {
  if (sourceElement.id === "drill") request.body?.set("marked", one("#drill [name=marked]")?.getAttribute("value") ?? "");
});

// Its state lives in its address, so that a reload or Back finds it again.
onHtmx("after:swap", () => {
  const address = one("#drill")?.dataset.address;
  if (address) history.replaceState(null, "", address);
});
