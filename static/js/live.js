// What every page but the solo board loads.
import "./clock.js";
import "./print.js";
import "./room.js";
import "./stream.js";
