// The page's own words, in English and Korean.

import { type Words, say } from "../shared/words";
import type { Size } from "./board";

const grouped = (count: number): string => count.toLocaleString("en");
const counted = (count: number, noun: string): string => `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;

export const SAY = {
  verbatim: (text: string) => say(text, text),
  pageTitle: say("gridwave playground", "gridwave 놀이터"),
  playground: say("playground", "놀이터"),
  tagline: say("Draw a maze. Watch a search go wrong.", "미로를 그리고, 탐색이 어디서 틀리는지 직접 보세요."),
  otherLanguage: say("한국어", "English"),
  close: say("Close", "닫기"),
  problem: say("Judge problem", "문제"),
  freeDrawing: say("None: draw freely", "문제 없이 자유롭게 그리기"),
  carriedOver: say(
    "Your grid was carried over, as far as this problem allows.",
    "그려 둔 격자를 이 문제에 맞게 옮겨 왔습니다.",
  ),
  notOfProblem: say(
    "The text is not an input of this problem, so its grid was carried over, as far as the problem allows.",
    "넣은 내용이 이 문제의 입력이 아니어서, 격자만 이 문제에 맞게 옮겨 왔습니다.",
  ),
  showExample: say("Show an example instead", "예제 보기"),

  // The tools.
  tools: say("Tools", "도구"),
  roles: {
    wall: say("Wall", "벽"),
    floor: say("Floor", "길"),
    start: say("Start", "출발"),
    goal: say("Goal", "도착"),
    stop: say("Via", "경유지"),
    hazard: say("Hazard", "위험"),
  },
  erase: say("Erase", "지우개"),
  symbol: say("Paint", "칠하기"),
  tunnel: say("Tunnel", "터널"),
  cost: say("Cost", "비용"),
  value: say("Number", "숫자"),
  hand: say("Pan", "이동"),
  wallHint: say("Press to add or remove walls.", "칸을 눌러 벽을 세우거나 없앱니다."),
  dragHint: say("Starts and goals can be dragged.", "출발과 도착은 끌어서 옮깁니다."),
  cornersHint: say("S and G stay in their corners.", "S와 G는 모서리에 고정됩니다."),
  floorHint: say("Drag to paint cells with this symbol.", "끌어서 이 기호로 칸을 칠합니다."),
  eraseHint: say("Drag to turn cells back into plain floor.", "끌어서 빈 칸으로 되돌립니다."),
  tunnelHint: say("Two cells join if both open toward each other.", "서로 마주 보고 뚫린 칸끼리 이어집니다."),
  costHint: say(
    "What it costs to enter the cell. Plain floor costs 1.",
    "그 칸에 들어가는 비용입니다. 빈 칸은 1입니다.",
  ),
  valueHint: say("Drag to write this number in cells.", "끌어서 칸에 이 숫자를 적습니다."),
  placeHint: say("Press a cell to put it there, or drag it.", "놓을 칸을 누르거나, 끌어서 옮깁니다."),
  addHint: say(
    "Press a cell to add one, and again to take it away.",
    "칸을 누르면 하나 더 놓고, 다시 누르면 없앱니다.",
  ),
  handHint: say(
    "Drag to move the view. Pinch, or Ctrl and the wheel, to zoom.",
    "끌어서 화면을 옮깁니다. 두 손가락이나 Ctrl+휠로 확대합니다.",
  ),
  touchHint: say(
    "Tap, or drag sideways, to draw. To draw up or down, hold first.",
    "톡 누르거나 옆으로 끌면 그려집니다. 위아래로 그리려면 잠깐 누른 채 기다렸다가 움직이세요.",
  ),
  notUsed: (rule: Words) => say(`This has no effect yet. ${rule.en}`, `아직 반영되지 않았습니다. ${rule.ko}`),
  useNumber: (least: number, most: number) =>
    say(`Use a number from ${least} to ${grouped(most)}.`, `${least}부터 ${grouped(most)}까지의 수를 쓰세요.`),
  useWholeNumber: (least: number, most: number) =>
    say(`Use a whole number from ${least} to ${grouped(most)}.`, `${least}부터 ${grouped(most)}까지의 정수를 쓰세요.`),
  useList: (least: number, width: number) =>
    say(
      `Use ${width > 1 ? `lines of ${width} ` : ""}whole numbers, none less than ${least}.`,
      `${least} 이상의 정수를 ${width > 1 ? `한 줄에 ${width}개씩 ` : ""}쓰세요.`,
    ),
  amount: say("The number to paint", "칠할 숫자"),
  width: say("Brush", "붓 크기"),
  undo: say("Undo", "되돌리기"),
  redo: say("Redo", "다시 하기"),
  gridLabel: say(
    "The grid. Arrow keys choose a cell, and Space draws.",
    "격자. 화살표 키로 칸을 고르고 스페이스로 그립니다.",
  ),
  keys: say(
    "Arrows choose a cell · Space draws · Shift+arrows drag · Delete erases · 1–9 tools · + − 0 zoom · Ctrl+Z undoes",
    "화살표 칸 고르기 · Space 그리기 · Shift+화살표 끌기 · Delete 지우기 · 1–9 도구 · + − 0 확대 · Ctrl+Z 되돌리기",
  ),
  regionsNote: say("Each patch of colour is one region.", "같은 색으로 이어진 칸이 한 영역입니다."),
  builtNote: say("+ is a best place for a new wall.", "+는 벽을 세우기 가장 좋은 자리입니다."),
  newWall: say("New wall", "새 벽"),
  axes: say("Cells are (row, column), from 0.", "칸은 (행, 열)이고 0부터 셉니다."),
  axesOfLayers: say(
    "Layers lie one below another. Cells are (layer, row, column), from 0.",
    "층은 위에서 아래로 이어서 그렸습니다. 칸은 (층, 행, 열)이고 0부터 셉니다.",
  ),

  // The answer.
  textUnread: say(
    "The text in the Input box is not on the grid yet. Press Read.",
    "입력 칸의 내용은 아직 격자에 없습니다. 읽기를 누르세요.",
  ),
  textRefused: say(
    "The text in the Input box could not be read, so this is not its grid.",
    "입력 칸의 내용을 읽지 못했습니다. 이 격자는 그 입력이 아닙니다.",
  ),
  answer: say("Answer", "정답"),
  bestPath: say("Shortest path", "최단 경로"),
  steps: (steps: number) => say(counted(steps, "step"), `${grouped(steps)}걸음`),
  stepsAndCost: (steps: number, cost: string) =>
    say(`cost ${cost}, ${counted(steps, "step")}`, `비용 ${cost}, ${grouped(steps)}걸음`),
  noPath: say("none", "없음"),
  within: (limit: number) => say(`Within ${limit}`, `거리 ${limit} 이내`),
  cells: (count: number) => say(counted(count, "cell"), `${grouped(count)}칸`),
  needsStart: say("Add a start to search from.", "출발 칸을 놓으면 탐색이 시작됩니다."),
  needsGoal: say("Add a goal to get a path.", "도착 칸을 놓으면 경로가 나옵니다."),
  beyondLimit: (limit: Words) =>
    say(
      `The judge would never give this grid. Its rule: ${limit.en}`,
      `채점에는 나오지 않는 격자입니다. 문제의 제한: ${limit.ko}`,
    ),

  // What is asked, and the grid.
  show: say("Show", "표시"),
  distances: say("Distances", "거리"),
  path: say("Path", "경로"),
  range: say("Range", "범위"),
  rangeLimit: say("The limit of the range", "범위의 한도"),
  flow: say("Flow to the goal", "도착까지의 방향"),
  diagonals: say("Diagonal moves", "대각선 이동"),
  pipes: say("Draw as pipes", "파이프 모양"),
  statement: say("Input format and limits", "입력 형식과 제한"),
  grid: say("Grid", "격자"),
  layers: say("Layers", "층"),
  rows: say("Rows", "행"),
  cols: say("Columns", "열"),
  clear: say("Clear", "비우기"),
  badSize: (most: number) =>
    say(
      `A size is a whole number from 1, and a grid has at most ${grouped(most)} cells.`,
      `크기는 1 이상의 정수여야 하고, 격자는 ${grouped(most)}칸까지 만들 수 있습니다.`,
    ),
  examples: say("Examples", "예제"),
  maze: say("Maze", "미로"),
  swamp: say("Swamp", "늪"),
  tunnels: say("Tunnels", "터널"),
  another: say("Another example", "다른 예제"),

  // Keeping.
  earlier: say("Grids kept in this browser…", "이 브라우저에 보관된 격자…"),
  notStored: say(
    "This browser will not store the grid. To keep it, use Copy link before you close the page.",
    "브라우저가 격자를 저장해 주지 않습니다. 남겨 두려면 페이지를 닫기 전에 링크를 복사하세요.",
  ),
  tooLargeToKeep: say(
    "This grid is too large to keep. It is lost when the page is closed or reloaded.",
    "격자가 너무 커서 보관할 수 없습니다. 페이지를 닫거나 새로 고치면 사라집니다.",
  ),

  // In and out.
  input: say("Input", "입력"),
  textLabel: say("An input, a map or a link", "입력, 지도 또는 링크"),
  pasteHere: say(
    "Paste an input, a map or a link here, or drop a file on the page.",
    "입력이나 지도, 링크를 붙여 넣거나 파일을 화면에 끌어다 놓으세요.",
  ),
  read: say("Read", "읽기"),
  open: say("Open a file", "파일 열기"),
  generate: say("Generate", "입력 만들기"),
  seed: say("Seed", "시드"),
  case: say("Case on the grid", "격자에 띄울 케이스"),
  output: say("Output for this input", "이 입력의 출력"),
  mapOptions: say("How to read a map", "지도를 읽는 방법"),
  dropHere: say("Drop the file to open it", "파일을 놓으면 열립니다"),
  nothingPasted: say("Paste something into the box first.", "먼저 입력 칸에 내용을 붙여 넣으세요."),
  notShown: say("The text is too long to show in the box.", "내용이 너무 길어서 입력 칸에는 표시하지 않습니다."),
  readGrid: (size: Words) => say(`Read a grid of ${size.en}.`, `${size.ko} 격자를 읽었습니다.`),
  readCases: (count: number) => say(`Read ${count} cases.`, `케이스 ${count}개를 읽었습니다.`),
  readAsMap: say("Read it as a map", "지도로 읽기"),
  inFile: (name: string, words: Words) => say(`“${name}”: ${words.en}`, `“${name}”: ${words.ko}`),
  fileTooLarge: (megabytes: number) =>
    say(
      `the playground reads at most ${megabytes} MB; use the \`gridwave\` command`,
      `놀이터는 ${megabytes} MB까지만 읽습니다. \`gridwave\` 명령을 쓰세요`,
    ),
  fileUnreadable: say(
    "it cannot be opened; if it is a folder, choose a file in it",
    "열 수 없습니다. 폴더라면 그 안의 파일을 고르세요",
  ),
  share: say("Share", "내보내기"),
  copy: say("Copy as input", "입력으로 복사"),
  picture: say("Save picture", "그림 저장"),
  link: say("Copy link", "링크 복사"),
  sharedLabel: say("What was copied", "복사한 내용"),
  inputOf: (problem: string) => say(`an input of ${problem}`, `${problem} 입력을`),
  theLink: say("the link", "링크를"),
  copied: (what: Words) => say(`Copied ${what.en}.`, `${what.ko} 복사했습니다.`),
  notCopied: (what: Words) =>
    say(
      `The browser would not copy ${what.en}. Copy it yourself, or save it.`,
      `브라우저가 ${what.ko} 복사하지 못했습니다. 직접 복사하거나 파일로 저장하세요.`,
    ),
  linkFromDisk: say(
    "To open it, paste it into the Input box of any playground.",
    "놀이터의 입력 칸에 붙여 넣으면 열립니다.",
  ),
  saveAsFile: say("Save as a file", "파일로 저장"),
  noPicture: say("The browser could not make the picture.", "브라우저가 그림을 만들지 못했습니다."),

  // Two searches.
  compare: say("Right and wrong, side by side", "맞는 탐색과 틀린 탐색 나란히 보기"),
  rightSearch: say("A right search", "맞는 탐색"),
  otherSearch: say("A mistake, or another search", "실수 또는 다른 탐색"),
  mistakes: say("Mistakes", "흔한 실수"),
  rightSearches: say("Right searches", "맞는 탐색"),
  shrink: say("Shrink to the smallest grid that shows it", "실수가 드러나는 가장 작은 격자로 줄이기"),
  size: ({ layers, rows, cols }: Size) =>
    layers > 1
      ? say(`${layers} layers of ${rows} × ${cols}`, `${rows} × ${cols}, ${layers}층`)
      : say(`${rows} × ${cols}`, `${rows} × ${cols}`),
  shrunk: (size: Words) =>
    say(
      `Cut down to ${size.en}, the smallest found on which it still shows.`,
      `${size.ko}까지 줄였습니다. 실수가 드러나는 격자 중 찾아낸 가장 작은 것입니다.`,
    ),
  foundSmall: (size: Words) =>
    say(
      `This grid of ${size.en} is the smallest found on which it shows. It was not cut from yours.`,
      `실수가 드러나는 격자 중 찾아낸 가장 작은 것은 이 ${size.ko} 격자입니다. 원래 격자를 줄인 것이 아니라 새로 찾은 것입니다.`,
    ),
  shows: (name: Words) =>
    say(`A search with this mistake goes wrong here: ${name.en}.`, `이 격자에서는 이런 실수가 드러납니다: ${name.ko}`),
  hides: (name: Words) =>
    say(
      `A search with this mistake gets away with it here: ${name.en}.`,
      `이 격자에서는 이런 실수가 드러나지 않습니다: ${name.ko}`,
    ),
  watch: say("Watch it ↓", "직접 보기 ↓"),

  // Slow work, and failures.
  working: say("Still working…", "계산하는 중입니다…"),
  stop: say("Stop", "그만두기"),
  stopped: say("Stopped. The grid is as you left it.", "멈췄습니다. 격자는 그대로 있습니다."),
  again: say("Try again", "다시 계산"),
  crashed: (reason: string) =>
    say(
      `That failed, perhaps for lack of memory. The grid is as you left it. (${reason})`,
      `처리하지 못했습니다. 메모리가 부족했을 수 있습니다. 격자는 그대로 있습니다. (${reason})`,
    ),
  cannotStart: (reason: string) =>
    say(
      `The playground needs a browser from 2023 or later, with WebAssembly turned on. (${reason})`,
      `놀이터를 열려면 WebAssembly가 켜진 2023년 이후의 브라우저가 필요합니다. (${reason})`,
    ),
};
