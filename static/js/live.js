// What every page but the solo board loads.
import "./awake.js";
import "./clock.js";
import "./drill.js";
import "./folds.js";
import "./print.js";
import "./room.js";
import "./stream.js";
