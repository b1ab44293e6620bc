// A drill's taps wait their turn, so each must carry the marks that those before it have earned.
import { onHtmx, one } from "./dom.js";

onHtmx("before:request", ({ sourceElement, request }) => {
  if (sourceElement.id === "drill") request.body?.set("marked", one("#drill [name=marked]")?.getAttribute("value") ?? "");
});
