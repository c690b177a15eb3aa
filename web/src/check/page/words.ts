// The page's own words, in English and Korean.

import { type Words, say } from "../../shared/words";

export const SAY = {
  pageTitle: say("gridwave check", "gridwave 채점"),
  title: say("check", "채점"),
  tagline: say("Paste a solution. See why it is wrong.", "풀이를 붙여 넣고, 왜 틀렸는지 확인하세요."),
  otherLanguage: say("한국어", "English"),
  problem: say("Problem", "문제"),
  chooseProblem: say("Choose a problem…", "문제를 고르세요…"),
  description: say("What this problem asks", "문제 설명 보기"),

  // The program.
  program: say("Your program", "내 프로그램"),
  paste: say(
    "Paste a Python or JavaScript solution here, or drop its file.",
    "Python이나 JavaScript 풀이를 붙여 넣거나, 파일을 끌어다 놓으세요.",
  ),
  language: say("Language", "언어"),
  languages: {
    python: say("Python", "Python"),
    javascript: say("JavaScript", "JavaScript"),
    compiled: say("Java, C++ or other", "Java, C++ 등"),
  },
  guessed: (name: Words) => say(`${name.en} (guessed)`, `${name.ko} (자동)`),
  openFile: say("Open a file", "파일 열기"),
  check: say("Check", "채점하기"),
  stop: say("Stop", "그만두기"),
  keys: say(
    "Ctrl+Enter checks. Esc and then Tab leaves the editor.",
    "Ctrl+Enter: 채점. Esc 다음 Tab: 편집기에서 나가기.",
  ),
  ownInput: say("An input of your own", "직접 입력 넣어 보기"),
  ownInputHint: say(
    "As the judge would give it. Check tries it first.",
    "채점 사이트의 입력 형식 그대로 쓰세요. 채점할 때도 가장 먼저 실행합니다.",
  ),
  tryInput: say("Run on this input", "이 입력으로 실행"),
  notSaved: say(
    "This browser does not keep your text. Copy it before you leave.",
    "이 브라우저에는 코드가 저장되지 않습니다. 페이지를 떠나기 전에 복사해 두세요.",
  ),

  // The result.
  result: say("Result", "결과"),
  welcome: say(
    "Choose a problem, paste your solution, and press Check. If it is wrong, you get a small input that it fails, the cause and the line. It all runs in this page, and your code is sent nowhere.",
    "문제를 고르고 풀이를 붙여 넣은 뒤 채점하기를 누르세요. 틀렸다면 실패하는 작은 입력과 원인, 고칠 줄을 알려 드립니다. 모두 이 페이지 안에서 실행되며, 코드는 어디로도 전송되지 않습니다.",
  ),
  starting: say("Starting", "준비하는 중"),
  stale: say("This result is from before your last change.", "마지막으로 고치기 전의 결과입니다."),
  estimates: say(
    "A browser can only estimate time and memory. Times are scaled to an ordinary computer.",
    "브라우저에서는 시간과 메모리를 어림할 수만 있습니다. 시간은 보통 컴퓨터 기준으로 환산한 값입니다.",
  ),
  goToLine: (line: number) => say(`Go to line ${line}`, `${line}번째 줄로 가기`),
  explore: say("Open in the playground", "놀이터에서 열기"),
  useInput: say("Edit this input", "이 입력 고쳐 보기"),
  saveInput: say("Save the input", "입력 저장"),

  // Why there is no verdict.
  needsProblem: say("Choose the problem first.", "먼저 문제를 고르세요."),
  needsProgram: say("Paste your program first.", "먼저 프로그램을 붙여 넣으세요."),
  needsInput: say("Type an input first.", "먼저 입력을 쓰세요."),
  needsCommand: (problem: string) =>
    say(
      `This page runs only Python and JavaScript. Check Java, C++, C, Kotlin, Go and Rust with the command: \`gridwave check ${problem} FILE\``,
      `이 페이지는 Python과 JavaScript만 실행합니다. Java, C++, C, Kotlin, Go, Rust는 명령으로 채점하세요: \`gridwave check ${problem} 파일\``,
    ),
  tooLarge: say(
    "That is more than 1 MB, and so not a solution's source.",
    "1 MB가 넘습니다. 풀이의 소스 파일이 맞는지 확인하세요.",
  ),
  stopped: say("Stopped.", "멈췄습니다."),
  silent: say(
    "The program stopped responding, and was ended. It may have filled the memory, or be stuck inside one call; a browser cannot tell. `gridwave check` can.",
    "프로그램이 응답하지 않아 종료했습니다. 메모리를 다 썼거나 호출 하나에서 빠져나오지 못했을 수 있지만, 브라우저에서는 알 수 없습니다. `gridwave check` 명령으로는 알 수 있습니다.",
  ),
  crashed: (reason: string) =>
    say(
      `The check itself failed, perhaps for lack of memory. That says nothing of your program. (${reason})`,
      `채점 자체가 실패했습니다. 메모리가 부족했을 수 있으며, 프로그램이 틀렸다는 뜻은 아닙니다. (${reason})`,
    ),
  cannotStart: (reason: string) =>
    say(
      `This page needs a recent browser, with WebAssembly turned on. (${reason})`,
      `이 페이지를 열려면 WebAssembly가 켜진 최신 브라우저가 필요합니다. (${reason})`,
    ),
};
