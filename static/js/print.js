// The print button of a worksheet, a report or a class's cards. With scripts off, the browser's own menu does the same.
import { on } from "./dom.js";

on("click", ".print", () => window.print());
