//! What `check` says.

crate::messages! {
    // While it works.
    testing() { en: "testing", ko: "채점하는 중" }
    shrinking() { en: "shrinking the failure", ko: "실패한 입력을 줄이는 중" }
    growing_rooms() { en: "trying larger and larger rooms", ko: "격자를 키워 가며 시간을 재는 중" }
    looking_for_prints() { en: "looking for debugging prints", ko: "디버깅용 출력을 찾는 중" }
    running_checks() { en: "running with the compiler's checks", ko: "컴파일러의 검사를 켜고 실행하는 중" }
    trying_edits() { en: "trying edits on a copy", ko: "복사본을 고쳐 보는 중" }
    testing_an_edit() { en: "testing an edit", ko: "고친 복사본을 채점하는 중" }
    tracing() { en: "tracing your search", ko: "탐색을 추적하는 중" }
    looking_for_cause() { en: "looking for the cause", ko: "원인을 찾는 중" }

    // The verdicts, in the judges' words.
    accepted() { en: "Accepted", ko: "맞았습니다" }
    wrong_answer() { en: "Wrong answer", ko: "틀렸습니다" }
    time_limit() { en: "Time limit exceeded", ko: "시간 초과" }
    memory_limit() { en: "Memory limit exceeded", ko: "메모리 초과" }
    runtime_error() { en: "Runtime error", ko: "런타임 에러" }
    compile_error() { en: "Compile error", ko: "컴파일 에러" }

    // The first line of a report.
    all_passed(tests, slowest, limit) {
        en: "Accepted: all {tests:test/tests} passed. The slowest took {slowest} s of the {limit} s allowed.",
        ko: "맞았습니다: 테스트 {tests}개를 모두 통과했습니다. 가장 오래 걸린 테스트는 {slowest}초입니다(제한 {limit}초).",
    }
    failed_on(verdict, test) { en: "{verdict} on test {test}.", ko: "{verdict}: {test}번 테스트에서 실패했습니다." }
    out_of_time_on(limit, test) {
        en: "Time limit of {limit} s exceeded on test {test}.",
        ko: "시간 초과: {test}번 테스트가 {limit}초 안에 끝나지 않았습니다.",
    }
    out_of_memory_on(limit, test) {
        en: "Memory limit of {limit} MB exceeded on test {test}.",
        ko: "메모리 초과: {test}번 테스트에서 {limit} MB보다 많이 썼습니다.",
    }
    did_not_compile() { en: "Compile error.", ko: "컴파일 에러입니다." }

    // The cause.
    cause(words) { en: "Cause: {words}", ko: "원인: {words}" }
    named_cause(id, explanation) { en: "Cause: {id}. {explanation}", ko: "원인: {id}. {explanation}" }
    second_cause(id, explanation) { en: "A second cause: {id}. {explanation}", ko: "또 다른 원인: {id}. {explanation}" }
    fix(words) { en: "Fix: {words}", ko: "해결: {words}" }
    unknown_cause(hint) {
        en: "The cause is unknown: the program does not behave like any of the usual mistakes. {hint}",
        ko: "원인은 찾지 못했습니다. 흔한 실수 가운데 이렇게 동작하는 것이 없습니다. {hint}",
    }
    unknown_second_cause(hint) { en: "Its cause is unknown. {hint}", ko: "그 원인은 찾지 못했습니다. {hint}" }
    crashes_after_answer() {
        en: "The answer is right, but the program then ends with an error, which a judge counts as a failure. See \
             that `main` returns 0, and that nothing goes wrong after the answer is printed.",
        ko: "답은 맞지만 그 뒤에 프로그램이 오류로 끝납니다. 채점 사이트는 이것도 실패로 봅니다. `main`이 0을 반환하는지, 답을 \
             출력한 뒤에 오류가 나지 않는지 확인하세요.",
    }
    runs_on_after_answer() {
        en: "The answer is right, but the program does not end in time. See that it stops once it has printed the answer.",
        ko: "답은 맞지만 프로그램이 제한 안에 끝나지 않습니다. 답을 출력한 뒤에 바로 끝나는지 확인하세요.",
    }
    compare_text() {
        en: "On this input its numbers are right, so compare the text round them.",
        ko: "이 입력에서 숫자는 맞으니, 숫자 앞뒤의 글자와 줄바꿈을 비교해 보세요.",
    }
    count_visits() {
        en: "Count how often it visits each cell, and what one visit costs: a BFS needs one short visit a cell.",
        ko: "각 칸을 몇 번 방문하는지, 한 번 방문할 때 일을 얼마나 하는지 세어 보세요. BFS는 칸마다 한 번만 짧게 방문합니다.",
    }
    check_again() {
        en: "It shows on another input than the one below, so check the program again without that output.",
        ko: "아래와는 다른 입력에서 드러나므로, 그 출력을 지우고 다시 검사하세요.",
    }
    may_never_end() {
        en: "It is out of time even on this small input, so one of its loops may never end.",
        ko: "이렇게 작은 입력에서도 시간 초과가 나므로, 끝나지 않는 반복문이 있을 수 있습니다.",
    }
    recurses_for_ever() {
        en: "It fills the stack even on this small input, so its recursion may never end.",
        ko: "이렇게 작은 입력에서도 스택이 넘치므로, 재귀가 끝나지 않는 것일 수 있습니다.",
    }
    fills_memory() {
        en: "It fills the memory even on this small input. See what size it gives its tables, and what keeps growing.",
        ko: "이렇게 작은 입력에서도 메모리를 다 씁니다. 배열의 크기와, 계속 커지는 것이 없는지 확인하세요.",
    }
    prints_without_end() {
        en: "The program prints without end, even on this small input. Look for a loop that prints and never stops.",
        ko: "이렇게 작은 입력에서도 출력이 끝나지 않습니다. 출력을 하면서 멈추지 않는 반복문을 찾아보세요.",
    }
    read_error() { en: "Start from the error below.", ko: "아래의 오류 메시지부터 살펴보세요." }
    trace_by_hand() { en: "Trace it by hand on this input.", ko: "아래 입력으로 코드를 한 줄씩 따라가 보세요." }
    judge_may_accept() {
        en: "Every answer that the program gave was right. This input is legal, but it may be harder than the \
             judge's own, so the judge may still accept the program.",
        ko: "프로그램이 낸 답은 모두 맞았습니다. 이 입력은 문제의 조건에 맞지만 채점 사이트의 테스트보다 어려울 수 있어서, \
             채점 사이트에서는 통과할 수도 있습니다.",
    }

    // The lines.
    change_passes(line) {
        en: "Change line {line}. With this change, a copy of your program passes every test:",
        ko: "{line}번째 줄을 고치세요. 복사본을 다음과 같이 고쳤더니 모든 테스트를 통과했습니다:",
    }
    change_passes_some(line, tests) {
        en: "Change line {line}. With this change, a copy of your program passes the first {tests:test/tests}. There was no \
             time for the rest, so check it again:",
        ko: "{line}번째 줄을 고치세요. 복사본을 다음과 같이 고쳤더니 처음 {tests}개 테스트를 통과했습니다. 나머지는 시간이 없어 \
             돌리지 못했으니 고친 뒤 다시 검사하세요:",
    }
    change_helps(line, verdict, test) {
        en: "Change line {line}. This change mends one fault in a copy of your program, but more is wrong ({verdict} on \
             test {test}):",
        ko: "{line}번째 줄을 고치세요. 복사본을 다음과 같이 고치면 문제 하나가 없어지지만, 다른 문제가 남아 있습니다({test}번 \
             테스트에서 {verdict}):",
    }
    has_debugging_prints() { en: "It has debugging prints.", ko: "디버깅용 출력이 남아 있습니다." }
    extra_output() {
        en: "Cause: these lines print what the judge does not expect. Take them out:",
        ko: "원인: 다음 줄이 정답에 없는 내용을 출력합니다. 지우세요:",
    }
    behind_extra_output() {
        en: "There is a second fault: without that output, a copy still fails.",
        ko: "다른 문제도 있습니다. 이 출력을 없앤 복사본도 통과하지 못합니다.",
    }
    crashes(line) {
        en: "Line {line} ends the program with the error below:",
        ko: "{line}번째 줄에서 아래의 오류가 나서 프로그램이 끝납니다:",
    }
    bad_index(line) {
        en: "Line {line} uses an index that is out of range on the input below:",
        ko: "아래 입력에서 {line}번째 줄의 인덱스가 범위를 벗어납니다:",
    }
    checks_stop(line, what) {
        en: "On the input below, the compiler's checks stop the program at line {line} ({what}):",
        ko: "아래 입력에서 컴파일러의 검사를 켜면 {line}번째 줄에서 프로그램이 멈춥니다({what}):",
    }
    checks_also_stop(line, what) {
        en: "The compiler's checks stop the program at line {line} ({what}). That should be mended, but it \
             may not be the cause:",
        ko: "컴파일러의 검사를 켜면 {line}번째 줄에서 프로그램이 멈춥니다({what}). 고쳐야 할 곳이지만, 이것이 원인은 \
             아닐 수 있습니다:",
    }
    slow_line(line, percent) {
        en: "Line {line} is slow each time it runs, and such lines take {percent}% of the time. Each step of a search \
             must be quick. Looking through a list, taking from its front, and copying a grid or a route are all slow:",
        ko: "{line}번째 줄은 실행할 때마다 오래 걸리며, 이런 줄이 전체 시간의 {percent}%를 씁니다. 탐색의 한 단계는 금방 끝나야 \
             하는데, 리스트를 뒤지거나 맨 앞에서 꺼내거나 격자나 경로를 복사하는 일은 오래 걸립니다:",
    }

    // In a table of programs.
    unknown() { en: "unknown", ko: "알 수 없음" }
    see_line(line) { en: "see line {line}", ko: "{line}번째 줄 참고" }
    named_at_line(id, line) { en: "{id}, line {line}", ko: "{id}, {line}번째 줄" }
    see_report() { en: "see its report", ko: "개별 결과 참고" }
    changes(count) { en: "{count:change/changes} before submitting", ko: "제출 전에 고칠 곳 {count}개" }

    // The evidence.
    problem(name, title) { en: "{name} {title}", ko: "{name} {title}" }
    verdict_here(verdict) { en: "(Here the verdict is: {verdict}.)", ko: "(이 입력의 결과는 {verdict}입니다.)" }
    how_to_replay() {
        en: "`--save DIR` writes the whole input, and all this as a page with a replay of the search.",
        ko: "`--save DIR` 옵션을 주면 입력 전체와, 이 내용과 탐색 재생이 담긴 페이지가 저장됩니다.",
    }
    smallest_input() { en: "Shrunk as far as it goes, the input is:", ko: "더 줄일 수 없을 때까지 줄인 입력:" }
    failing_input() { en: "It fails on this input:", ko: "실패하는 입력:" }
    expected() { en: "Expected:", ko: "정답:" }
    your_output() { en: "Your output:", ko: "내 출력:" }
    from_line(heading, line) { en: "{heading} (from line {line})", ko: "{heading} ({line}번째 줄부터)" }
    nothing() { en: "(nothing)", ko: "(없음)" }
    right_title(answer) { en: "right: {answer}", ko: "정답: {answer}" }
    yours_title(answer) { en: "yours: {answer}", ko: "내 답: {answer}" }
    wrote_too_much(megabytes) {
        en: "The program was stopped after writing more than {megabytes} MB.",
        ko: "프로그램이 {megabytes} MB 넘게 출력해서 중단했습니다.",
    }
    ran_out_of_memory() { en: "The program ran out of memory.", ko: "프로그램의 메모리가 부족했습니다." }
    standard_error() { en: "On standard error it wrote:", ko: "표준 오류에 출력한 내용:" }
    repeats(count) { en: "... ({count} more lines like these)", ko: "... (비슷한 줄 {count}개 생략)" }
    room_times() { en: "On open rooms it takes:", ko: "벽이 없는 격자에서 걸린 시간:" }
    room(rows, cols) { en: "{rows} by {cols}", ko: "{rows}행 {cols}열" }
    rooms(room, cases) { en: "{room}, {cases:case/cases}", ko: "{room}, 케이스 {cases}개" }
    seconds(seconds) { en: "{seconds} s", ko: "{seconds}초" }
    stopped() { en: "stopped", ko: "중단됨" }
    before_submitting() {
        en: "Before you submit it, change these lines, which the judge would refuse:",
        ko: "채점 사이트에서는 통하지 않는 줄이 있습니다. 제출하기 전에 고치세요:",
    }
}
