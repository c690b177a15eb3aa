//! What the `check` command says, beside the judge's report.

gridwave_judge::messages! {
    these_programs() { en: "these programs", ko: "검사할 프로그램 전부" }
    checking() { en: "checking", ko: "검사하는 중" }
    one_of(number, count, stage) { en: "program {number} of {count}: {stage}", ko: "프로그램 {number}/{count}: {stage}" }

    no_program(problem) {
        en: "SOURCE_FILE is missing; name the program too, as in `gridwave check {problem} Main.java`",
        ko: "SOURCE_FILE 값이 빠졌습니다. `gridwave check {problem} Main.java`처럼 검사할 프로그램도 지정하세요",
    }
    input_needs_problem() {
        en: "--input is a test of one problem; name the problem before the programs",
        ko: "--input은 한 문제의 테스트입니다. 프로그램 앞에 문제를 지정하세요",
    }
    no_problem() { en: "its path names no problem", ko: "경로에 문제 번호나 제목이 없음" }
    another_problem() { en: "its path names a problem that gridwave lacks", ko: "gridwave에 없는 문제" }
    no_solution() { en: "it is no whole solution", ko: "풀이 프로그램이 아님" }
    several(ids) { en: "its path fits {ids} alike", ko: "{ids} 중 어느 문제인지 알 수 없음" }
    perhaps(ids) { en: "neither its path nor its answers show that it is for {ids}", ko: "경로로도 출력으로도 {ids} 풀이인지 알 수 없음" }
    name_the_problem(file, why) {
        en: "{file}: {why}; name the problem, as in `gridwave check boj2178 {file}`",
        ko: "{file}: {why}. `gridwave check boj2178 {file}`처럼 문제를 지정하세요",
    }
    checking_as(id) { en: "checking it as {id}", ko: "{id} 문제로 검사합니다" }
    path_names(id) {
        en: "the file's path names {id}; to check it as that, leave the problem out",
        ko: "파일 경로는 {id} 문제를 가리킵니다. 그 문제로 검사하려면 문제 이름을 빼고 실행하세요",
    }
    none_checked() {
        en: "no file's problem is known; put its number in the file's path, or name the problem before the files",
        ko: "문제를 알 수 있는 파일이 없습니다. 경로에 문제 번호를 넣거나, 파일 앞에 문제를 지정하세요",
    }
    listed(count) {
        en: "Not checked: {count}. If a solution's problem is not known, put its number in the path, or name it.",
        ko: "{count}개는 검사하지 않았습니다. 문제를 알 수 없는 풀이는 경로에 문제 번호를 넣거나 문제를 지정하세요.",
    }

    problem() { en: "Problem", ko: "문제" }
    program() { en: "Program", ko: "프로그램" }
    verdict() { en: "Verdict", ko: "결과" }
    tests() { en: "Tests", ko: "테스트" }
    time() { en: "Time", ko: "시간" }
    note() { en: "Cause or note", ko: "원인·비고" }
    failed_test(test) { en: "fails {test}", ko: "{test}번 실패" }
    passed_tests(tests) { en: "all {tests}", ko: "{tests}개 통과" }
    seconds(seconds) { en: "{seconds} s", ko: "{seconds}초" }
    not_checked() { en: "Not checked", ko: "검사 못 함" }
    total(accepted, count) {
        en: "Accepted: {accepted} of {count}. Check a file by itself for its full report.",
        ko: "{count}개 중 {accepted}개가 맞았습니다. 파일을 하나만 검사하면 자세한 결과를 볼 수 있습니다.",
    }

    saved(path) { en: "saved the input as {path}", ko: "입력을 저장했습니다: {path}" }
    saved_page(path) { en: "open {path} to see the report as a page", ko: "결과를 페이지로 보려면 이 파일을 여세요: {path}" }
    save_needs_folder(file) {
        en: "--save needs a folder, but {file} is a file; choose another name",
        ko: "--save에는 폴더가 필요한데, 같은 이름의 파일({file})이 있습니다. 다른 이름을 쓰세요",
    }
    save_would_overwrite(file) {
        en: "--save would overwrite the input {file}; choose another folder, or rename the file",
        ko: "--save가 입력 파일({file})을 덮어쓰게 됩니다. 다른 폴더를 고르거나 파일 이름을 바꾸세요",
    }
    no_sources(folder) {
        en: "there is no source file in {folder}; name the folder that holds the programs",
        ko: "{folder} 폴더에 소스 파일이 없습니다. 프로그램이 들어 있는 폴더를 지정하세요",
    }
    // Each completes "cannot ...".
    read(path) { en: "read {path}", ko: "{path} 읽기" }
    save(folder) { en: "save the failure in {folder}", ko: "{folder} 폴더에 저장" }
}
