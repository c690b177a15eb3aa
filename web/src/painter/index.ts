// The painter and its controls, shared by the wave page, the replay and the playground.
//
// A host hands a `Scene` to a `Painter`. At the next frame, `Look` gives each cell its colour and texts, `Camera`
// says what is in view, and `paint` draws that.

import "./painter.css";

export { Camera } from "./camera";
export { legibleSide } from "./captions";
export { type Keys, keyHelp, listenForKeys, viewButtons, viewKeys } from "./controls";
export { describeCell } from "./describe";
export { element } from "./element";
export type { Tool } from "./gestures";
export { Painter } from "./painter";
export { type Colour, type Palette, type SearchColour, parseColour } from "./palette";
export { Player } from "./player";
export { DOWN, LEFT, NONE, OPEN, RIGHT, UP, coordinatesOf, rounded, valueAt } from "./scene";
export type { Frame, Line, Mark, Numbers, Range, Scene } from "./scene";
export type { Lang } from "./words";
