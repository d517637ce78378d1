// Plays the stories of a shared page. The engine computed every screen beforehand, so this only looks things up.

/**
 * Each number is a place in one of the tables of `Data`. A text has one wording for each language.
 *
 * @typedef {{screen: number, holder: number, isStranger: boolean, state: number, counters: number[], diagram: number,
 *   current: number[], last: number[]}} Scene
 * @typedef {{label: number, refusal?: number, why?: number[], violations?: number[], edges?: number[]}} Happening
 * @typedef {number[]} Spot Its scene, its event, and then the spot that each move leads to.
 * @typedef {{spot: number, caption: number, position: number, warning?: number, storyMove?: number,
 *   passing?: number[], whatIfs: {question: number, spot: number, passing?: number[]}[]}} Stop
 * @typedef {{title: number, departure?: number, stops: Stop[]}} Story
 * @typedef {{languages: string[], texts: string[][], screens: number[][], scenes: Scene[], events: Happening[],
 *   spots: Spot[], stories: Story[]}} Data
 * @typedef {{spot: number, caption: number}} DetourStep
 */

/** @type {Data} */
const data = JSON.parse(find("#data").textContent ?? "");

/** @type {{language: string, story: number, stop: number, detour: DetourStep[], refusal?: number}} */
const place = { language: document.documentElement.lang, story: 0, stop: 0, detour: [] };

/** What the phone shows beside its spot: a keypad's digits, and the pages that a shortcut is still passing through. */
const fleeting = { digits: "", pages: /** @type {number[]} */ ([]), timer: 0 };
const picker = /** @type {HTMLSelectElement} */ (find("#story"));

// Looking up

/** @param {string} selector @returns {HTMLElement} */
function find(selector) {
  return /** @type {HTMLElement} */ (document.querySelector(selector));
}

/** @param {string} selector @returns {HTMLElement[]} */
function findAll(selector) {
  return Array.from(document.querySelectorAll(selector));
}

/** @param {number} text @returns {string} */
function say(text) {
  return data.texts[text][data.languages.indexOf(place.language)];
}

/** @returns {Story} */
function story() {
  return data.stories[place.story];
}

/** @returns {Stop} */
function stop() {
  return story().stops[place.stop];
}

/** @returns {number[]} The spots from the story's start to the one on show. */
function path() {
  return [...story().stops.slice(0, place.stop + 1), ...place.detour].map((step) => step.spot);
}

/** @returns {number} */
function here() {
  return path().slice(-1)[0];
}

/** @param {number} spot @returns {Happening} */
function eventAt(spot) {
  return data.events[data.spots[spot][1]];
}

/** @param {number} spot @returns {number[]} */
function movesFrom(spot) {
  return data.spots[spot].slice(2);
}

// Moving

/** @param {number} number */
function openStory(number) {
  place.story = number;
  place.stop = 0;
  place.detour = [];
}

/** An address that ends in #2.5 names the second story's fifth step. */
function openAddress() {
  const [number, step = 0] = location.hash.slice(1).split(".").map(Number);
  if (data.stories[number - 1]?.stops[step] === undefined) return;
  openStory(number - 1);
  place.stop = step;
}

function goForward() {
  if (place.detour.length > 0) {
    place.detour = [];
  } else if (place.stop < story().stops.length - 1) {
    pass(stop().passing);
    place.stop += 1;
  }
}

function goBack() {
  if (place.detour.length > 0) {
    place.detour.pop();
  } else if (place.stop > 0) {
    place.stop -= 1;
  }
}

/** @param {number} move */
function makeMove(move) {
  const spot = movesFrom(here())[move];
  const { label, refusal } = eventAt(spot);
  if (refusal !== undefined) {
    place.refusal = refusal;
  } else if (place.detour.length === 0 && move === stop().storyMove) {
    goForward();
  } else {
    place.detour.push({ spot, caption: label });
  }
}

/** @param {number[]} [pages] */
function pass(pages = []) {
  if (window.matchMedia("(prefers-reduced-motion: no-preference)").matches) fleeting.pages = [...pages];
}

/** @param {string} digit */
function pressDigit(digit) {
  const { right, wrong, code = "" } = find("#phone .keypad").dataset;
  fleeting.digits += digit;
  drawDots();
  if (fleeting.digits.length < code.length) return;
  const move = Number(fleeting.digits === code ? right : wrong);
  act(() => makeMove(move));
}

/** @param {() => void} change */
function act(change) {
  const focused = document.activeElement;
  const before = here();
  place.refusal = undefined;
  fleeting.digits = "";
  fleeting.pages = [];
  change();
  draw();
  if (here() !== before) revealScreen();
  history.replaceState(null, "", `#${place.story + 1}.${place.stop}`);
  // A control that is gone would drop the keyboard's place to the top of the page.
  const isGone = focused instanceof HTMLElement && focused !== document.body && focused.offsetParent === null;
  if (isGone) find("#narration").focus({ preventScroll: true });
}

// Drawing

/** @param {string} selector @param {number | undefined} text */
function showText(selector, text) {
  const element = find(selector);
  element.hidden = text === undefined;
  element.textContent = text === undefined ? "" : say(text);
}

/** @param {string} tag @param {number} text @param {string} [style] @returns {HTMLElement} */
function create(tag, text, style = "") {
  const element = document.createElement(tag);
  element.textContent = say(text);
  element.className = style;
  return element;
}

/** @param {number} text @param {() => void} change @returns {HTMLElement} */
function choice(text, change) {
  const button = create("button", text);
  button.addEventListener("click", () => act(change));
  return button;
}

/** On a phone, only the caption and the screen fit in view, and the choices lie below them. */
function revealScreen() {
  const isAbove = find("#telling").getBoundingClientRect().top < 0;
  const isCovered = find("#device").getBoundingClientRect().bottom > find("#steering").getBoundingClientRect().top;
  const isOneColumn = window.matchMedia("(max-width: 720px)").matches;
  if (isAbove || (isOneColumn && isCovered)) find("#telling").scrollIntoView();
}

function drawLanguage() {
  document.documentElement.lang = place.language;
  for (const wording of findAll(".said")) wording.hidden = wording.lang !== place.language;
  for (const button of findAll("[data-language]")) {
    button.setAttribute("aria-pressed", String(button.dataset.language === place.language));
  }
  document.title = find("h1").innerText;
  data.stories.forEach((each, number) => {
    picker.options[number].text = `${number + 1}. ${say(each.title)}`;
  });
}

function drawNarration() {
  const isDetour = place.detour.length > 0;
  const isEnd = !isDetour && place.stop === story().stops.length - 1;
  const isLastStory = place.story === data.stories.length - 1;
  picker.selectedIndex = place.story;
  showText("#departure", story().departure);
  showText("#position", stop().position);
  showText("#caption", isDetour ? place.detour.slice(-1)[0].caption : stop().caption);
  showText("#refusal", place.refusal);
  showText("#warning", isDetour ? undefined : stop().warning);
  find("#player").classList.toggle("in-detour", isDetour);
  find("#detour").hidden = !isDetour;
  find("#detour-ends").hidden = !isDetour || movesFrom(here()).length > 0;
  find("#back").setAttribute("aria-disabled", String(!isDetour && place.stop === 0));
  find("#next").hidden = isDetour || isEnd;
  find("#to-story").hidden = !isDetour;
  find("#next-story").hidden = !isEnd || isLastStory;
  find("#to-findings").hidden = !isEnd || !isLastStory;
}

/** @param {Scene} scene */
function drawPhone(scene) {
  const passing = fleeting.pages.shift();
  // The engine has escaped every text in this markup.
  find("#phone").innerHTML = data.screens[passing ?? scene.screen].map(say).join("");
  window.clearTimeout(fleeting.timer);
  if (passing !== undefined) fleeting.timer = window.setTimeout(() => drawPhone(scene), 800);
  const code = findAll("#phone [data-code]")[0]?.dataset.code;
  find("#passcode").hidden = code === undefined;
  find("#passcode b").textContent = code ?? "";
  showText("#holder", scene.holder);
  find("#holder").classList.toggle("stranger", scene.isStranger);
}

function drawDots() {
  findAll("#phone .dots i").forEach((dot, index) => {
    dot.classList.toggle("full", index < fleeting.digits.length);
  });
}

/** @param {Scene} scene */
function drawDetails(scene) {
  const { why = [], violations = [] } = eventAt(here());
  find("#why").replaceChildren(
    ...violations.map((text) => create("li", text, "failed")),
    ...why.map((text) => create("li", text)),
  );
  const isDetour = place.detour.length > 0;
  const whatIfs = stop().whatIfs.map(({ question, spot, passing }) =>
    choice(question, () => {
      pass(passing);
      place.detour.push({ spot, caption: question });
    }),
  );
  const markup = data.screens[scene.screen].map(say).join("");
  const further = movesFrom(here()).flatMap((spot, move) => {
    const { label, refusal } = eventAt(spot);
    // The side button is easily missed, so locking is offered here too.
    const isOnPhone = new RegExp(`(?<!"side") data-move="${move}"`).test(markup);
    const isOffered = refusal === undefined && (isDetour || !isOnPhone);
    return isOffered ? [choice(label, () => makeMove(move))] : [];
  });
  find("#what-ifs .choices").replaceChildren(...(isDetour ? [] : [...whatIfs, ...further]));
  find("#further .choices").replaceChildren(...(isDetour ? further : []));
  find("#what-ifs").hidden = isDetour;
  find("#further").hidden = !isDetour || further.length === 0;
}

/** @param {Scene} scene */
function drawMachines(scene) {
  showText("#state", scene.state);
  find("#counters").replaceChildren(...scene.counters.map((text) => create("span", text)));
  const diagram = find("#diagram");
  const version = `${scene.diagram} ${place.language}`;
  if (diagram.dataset.version !== version) {
    diagram.innerHTML = say(scene.diagram);
    diagram.dataset.version = version;
  }
  const walked = path().flatMap((spot) => eventAt(spot).edges ?? []);
  for (const edge of findAll("[data-edge]")) {
    const number = Number(edge.dataset.edge);
    const mark = walked.includes(number) ? "walked" : "unwalked";
    edge.setAttribute("class", `edge ${scene.last.includes(number) ? "last" : mark}`);
  }
  for (const state of findAll("[data-state]")) {
    state.classList.toggle("current", scene.current.includes(Number(state.dataset.state)));
  }
  // On a phone the diagram is wider than the page, so it follows the current state.
  const drawing = find(".drawing");
  const box = find(".state.current").getBoundingClientRect();
  drawing.scrollLeft += box.left + box.width / 2 - drawing.getBoundingClientRect().left - drawing.clientWidth / 2;
}

function draw() {
  const scene = data.scenes[data.spots[here()][0]];
  drawLanguage();
  drawNarration();
  drawDetails(scene);
  drawPhone(scene);
  drawMachines(scene);
}

// Listening

/** @param {string} selector @param {(element: HTMLElement) => void} change */
function onClick(selector, change) {
  document.addEventListener("click", (event) => {
    const element = event.target instanceof Element ? event.target.closest(selector) : null;
    if (element instanceof HTMLElement) act(() => change(element));
  });
}

/** @param {KeyboardEvent} event @returns {(() => void) | undefined} */
function changeFor(event) {
  const focused = /** @type {Element} */ (event.target);
  const isReadingBelow = find("#player").getBoundingClientRect().bottom < window.innerHeight / 2;
  if (event.altKey || event.ctrlKey || event.metaKey || isReadingBelow) return undefined;
  const takesSpace = focused.matches("button, select, summary");
  const takesArrows = focused.matches(".drawing");
  switch (event.key) {
    case " ":
      return takesSpace ? undefined : goForward;
    case "ArrowRight":
      return takesArrows ? undefined : goForward;
    case "ArrowLeft":
      return takesArrows ? undefined : goBack;
    case "PageDown":
      return goForward;
    case "PageUp":
      return goBack;
    case "Escape":
      return place.detour.length > 0 ? goForward : undefined;
    default:
      return undefined;
  }
}

onClick("#next, #to-story", goForward);
onClick("#back", goBack);
onClick("#next-story", () => openStory(place.story + 1));
onClick("[data-move]", (button) => makeMove(Number(button.dataset.move)));
onClick("[data-language]", (button) => {
  place.language = button.dataset.language ?? place.language;
});
onClick("[data-story]", (button) => {
  openStory(Number(button.dataset.story));
  find("#narration").focus({ preventScroll: true });
  window.scrollTo(0, 0);
});
find("#to-findings").addEventListener("click", () => find("#findings-title").focus());
find("#print").addEventListener("click", () => window.print());
picker.addEventListener("change", () => act(() => openStory(picker.selectedIndex)));
window.addEventListener("hashchange", () => act(openAddress));
find("#phone").addEventListener("click", (event) => {
  const digit = event.target instanceof HTMLButtonElement ? event.target.dataset.digit : undefined;
  if (digit !== undefined) pressDigit(digit);
});
document.addEventListener("keydown", (event) => {
  const isTyping = !event.altKey && !event.ctrlKey && !event.metaKey && !find("#passcode").hidden;
  if (isTyping && /^[0-9]$/.test(event.key)) pressDigit(event.key);
  if (isTyping && event.key === "Backspace") {
    fleeting.digits = fleeting.digits.slice(0, -1);
    drawDots();
  }
  const change = changeFor(event);
  if (change === undefined) return;
  event.preventDefault();
  act(change);
});

picker.append(...data.stories.map(() => new Option()));
for (const element of findAll(".scripted")) element.hidden = false;
find("#needs-script").hidden = true;
openAddress();
draw();
