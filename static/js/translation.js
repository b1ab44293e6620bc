// A page translator must leave names, codes and digits as they are.
import { all, onHtmx } from "./dom.js";

const VERBATIM = "bdi, kbd, [role=timer], .big, .code, .score, .secret, .fact, .listed, .typed, .taps button, .favourites b, .best b";

function protect() {
  for (const element of all(VERBATIM)) element.setAttribute("translate", "no");
}
onHtmx("after:swap", protect);
protect();
