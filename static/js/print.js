// A worksheet's print button. With scripts off, the browser's own menu does the same.
import { on } from "./dom.js";

on("click", ".print", () => window.print());
