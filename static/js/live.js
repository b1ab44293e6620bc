// What every page but the solo board loads.
import "./clock.js";
import "./room.js";
import "./stream.js";
