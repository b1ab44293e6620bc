// Draws a win as a home run, from the metres that the server gives it. A guess's reply has no room for a picture.
import { onHtmx, one } from "./dom.js";

/** The picture is 360 by 84. */
const GROUND = 76;
const FENCE = { x: 226, metres: 104 };
const EDGE = 341;

const SCENERY = `<path class="beam" d="M310 10 130 76h130z"/><path class="tower" d="M311 44V14"/><path class="flood" d="M305 8h13m-13 5h13"/>
<path class="stands" d="M230 76V65h14v-5h14v-5h14v-5h14v-5h14v-5h14v36z"/><path class="crowd" d="M233 62h11m3-5h11m3-5h11m3-5h11m3-5h11m3-5h11"/>
<path class="fence" d="M${FENCE.x} 75V56"/><path class="dirt" d="M8 78h26m24 0h12"/>`;

/**
 * A ball comes down on the grass or the slope of the stands, or is still in the sky beyond them.
 * @param {number} metres
 * @param {string | undefined} reach
 * @returns {[x: number, y: number, top: number]}
 */
function flight(metres, reach) {
  const x = Math.max(FENCE.x + (metres - FENCE.metres) * 3.6 + 10, 110);
  if (reach === "0") return [Math.min(x, FENCE.x - 12), GROUND - 5, GROUND - x / 3.2];
  if (reach === "3") return [Math.min(x + 22, EDGE), Math.max(160 - metres, 14), -12];
  const y = GROUND - 19 - (x - FENCE.x) / 3;
  return [x, y, y - 48];
}

/** A room's every event redraws its result, and the ball must not fly again. */
let landed = false;

function draw() {
  const park = one(".park");
  landed &&= Boolean(park);
  if (!park || one(".park svg")) return;
  const metres = Number(park.dataset.metres);
  const [x, y, top] = flight(metres, park.dataset.reach);
  // It leans forward, as a ball does that the air slows.
  const arc = `pathLength="1" d="M18 72C${x / 2} ${34 + top / 2} ${x * 0.8} ${top} ${x} ${y}"`;
  park.insertAdjacentHTML("afterbegin", `<svg class="${landed ? "landed" : ""}" viewBox="0 0 360 84" preserveAspectRatio="xMidYMax" aria-hidden="true">${SCENERY}
<path class="trail" ${arc}/><g transform="translate(${x} ${y})"><circle class="burst" r="10" pathLength="10"/></g><path class="ball" ${arc}/>
<text x="${Math.min(x * 0.66, 178)}" y="70">${metres} m</text></svg>`);
  landed = true;
}

onHtmx("after:swap", draw);
draw();
