import "./figures.css";

export { Controls } from "./Controls";
export { FigureView } from "./FigureView";
export { type Control, ControlSchema, type Figure, FigureSchema } from "./schema";
