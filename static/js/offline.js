// The offline page, which gives way to the page that was asked for once the server answers.
import { hear, tell } from "./dom.js";
import "./line.js";

// Not a reload, which would send a form again.
const leave = () => location.replace(location.pathname + location.search);
hear("line:up", leave);
setTimeout(() => tell("line:doubt"), 1000);
