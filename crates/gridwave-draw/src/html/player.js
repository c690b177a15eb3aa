
// The controls. Time is the distance that the wave has reached, and moves in steps.

const [slider, playButton] = [element("time"), element("play")];
const { least = 0, most = 0, whole = true } = facts.distances ?? {};
/** The distance of a step: 1, or a power of ten that gives a usable number of steps. */
const stride = whole && most < 1e9 ? 1 : 10 ** Math.floor(Math.log10((most - least || 1) / 15));
const lastStep = Math.ceil((most - least) / stride);
const stepsPerSecond = Math.max(lastStep / 8, 3);

let step = lastStep;
/** While playing: when, and from which step, it began. */
let playing = null;
/** Where the pointer is on the canvas, if it is there. */
let pointer = null;
let frameRequested = false;
let paintedState = "";

const time = () => (step === lastStep ? most : Number((least + step * stride).toPrecision(12)));
const pointed = () => pointer && camera.cellAt(pointer);

/** Brings the controls up to date at once, and the canvas at the next frame. */
function refresh() {
  slider.value = step;
  playButton.textContent = playing ? "Pause" : "Play";
  element("clock").textContent = `distance ${show(time())} of ${show(most)}`;
  element("readout").textContent = pointed() === null ? "" : describe(pointed());
  if (!frameRequested) requestAnimationFrame(paintFrame);
  frameRequested = true;
}

function paintFrame() {
  frameRequested = false;
  const outlined = camera.side >= 4 ? pointed() : null;
  // Painting a large map takes a while, so it is not done for a pointer that only moved over it.
  const state = [step, outlined, camera.side, camera.focus, camera.size(), devicePixelRatio].join();
  if (state !== paintedState) new Painting(time()).paint(outlined);
  paintedState = state;
  if (!playing) return;
  const seconds = (performance.now() - playing.since) / 1000;
  step = Math.min(playing.step + Math.floor(seconds * stepsPerSecond), lastStep);
  if (step === lastStep) playing = null;
  refresh();
}

function goTo(target) {
  playing = null;
  step = clamp(target, 0, lastStep);
}

function playOrPause() {
  if (!playing && step === lastStep) step = 0;
  playing = playing ? null : { since: performance.now(), step };
}

function on(target, type, action) {
  const listener = (event) => {
    action(event);
    refresh();
  };
  target.addEventListener(type, listener, { passive: false });
}

const ZOOM = 1.5;
const PAN = 80;
const steps = (event) => (event.shiftKey ? 10 : 1);
const keys = {
  " ": playOrPause,
  arrowleft: (event) => goTo(step - steps(event)),
  arrowright: (event) => goTo(step + steps(event)),
  home: () => goTo(0),
  end: () => goTo(lastStep),
  "+": () => camera.zoom(ZOOM),
  "=": () => camera.zoom(ZOOM),
  "-": () => camera.zoom(1 / ZOOM),
  0: () => camera.fit(),
  // By their place on the keyboard, so that they work in any layout or input method.
  KeyW: () => camera.pan([0, PAN]),
  KeyA: () => camera.pan([PAN, 0]),
  KeyS: () => camera.pan([0, -PAN]),
  KeyD: () => camera.pan([-PAN, 0]),
};
const buttons = { play: " ", back: "arrowleft", forward: "arrowright", "zoom-in": "+", "zoom-out": "-", fit: "0" };

for (const [id, key] of Object.entries(buttons)) on(element(id), "click", keys[key]);
on(slider, "input", () => goTo(slider.valueAsNumber));
on(document, "keydown", (event) => {
  const action = keys[event.key.toLowerCase()] ?? keys[event.code];
  if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  action(event);
});
// Some browsers click the focused button when Space is let go, which would undo what pressing it did.
document.addEventListener("keyup", (event) => event.key === " " && event.preventDefault());

/** The pointers that are pressed, by id: one drags, and two pinch. */
const held = new Map();
const place = (event) => [event.offsetX, event.offsetY];

on(canvas, "pointerdown", (event) => {
  canvas.setPointerCapture(event.pointerId);
  pointer = place(event);
  held.set(event.pointerId, pointer);
});
on(canvas, "pointermove", (event) => {
  pointer = place(event);
  const from = held.get(event.pointerId);
  if (!from) return;
  const other = [...held.values()].find((point) => point !== from);
  const span = (point) => Math.hypot(point[0] - other[0], point[1] - other[1]) || 1;
  if (other) camera.zoom(span(pointer) / span(from), other);
  else camera.pan(offset(pointer, from, -1));
  held.set(event.pointerId, pointer);
});
for (const type of ["pointerup", "pointercancel"]) on(canvas, type, (event) => held.delete(event.pointerId));
on(canvas, "pointerleave", (event) => event.pointerType === "touch" || (pointer = null));
on(canvas, "wheel", (event) => {
  event.preventDefault();
  const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 33);
  camera.zoom(ZOOM ** clamp(-pixels / 100, -2, 2), place(event));
});

slider.max = lastStep;
element("clock").style.minWidth = `${11 + 2 * show(most).length}ch`;
document.body.classList.toggle("still", lastStep === 0);
camera.fit();
refresh();
new ResizeObserver(() => {
  if (camera.fitted) camera.fit();
  refresh();
}).observe(canvas);
element("notice").remove();
