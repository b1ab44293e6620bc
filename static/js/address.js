// Keeps the address of a page whose state lives in it, such as a drill, so that a reload or Back finds that state.
import { onHtmx, one } from "./dom.js";

onHtmx("after:swap", () => {
  const address = one("[data-address]")?.dataset.address;
  if (address) history.replaceState(null, "", address);
});
