//! What only the page's judge says.

gridwave_judge::messages! {
    declined(why, command) {
        en: "This page cannot judge the program fairly, so there is no verdict. {why} The command can: `{command}`",
        ko: "이 페이지에서는 이 프로그램을 공정하게 채점할 수 없어 결과를 내지 않습니다. {why} 명령으로는 채점할 수 있습니다: `{command}`",
    }
    cut_short(why, command) {
        en: "The search for the cause ended early, at a run that this page cannot judge. {why} The command can go \
             further: `{command}`",
        ko: "이 페이지에서 채점할 수 없는 실행이 있어 원인 찾기를 도중에 멈췄습니다. {why} 명령으로는 더 찾아볼 수 있습니다: `{command}`",
    }
    lacks(what) { en: "It uses `{what}`, which the page does not have.", ko: "이 페이지에 없는 기능을 씁니다: `{what}`." }
    too_deep() {
        en: "Its calls or its data nest more deeply than a browser allows.",
        ko: "재귀 호출이나 자료의 중첩이 브라우저가 감당할 수 있는 것보다 깊습니다.",
    }
    broke(said) { en: "It met a limit of the browser: {said}.", ko: "브라우저의 한계에 부딪혔습니다: {said}." }
    too_close(comparison) {
        en: "Its time is too near the limit to call in a browser. {comparison}",
        ko: "실행 시간이 제한에 가까워 브라우저에서는 판단할 수 없습니다. {comparison}",
    }
    much_memory(used, limit) {
        en: "It takes {used} MB here, and up to twice that outside a browser, which may pass the limit of {limit} MB.",
        ko: "여기서는 메모리를 {used} MB 쓰지만, 브라우저 밖에서는 두 배까지 들어 제한인 {limit} MB를 넘을 수 있습니다.",
    }
    beside_right(own, right) {
        en: "In this browser your program ran for {own} s on that test, and gridwave's own right solution took {right} s.",
        ko: "이 브라우저에서 그 테스트에 프로그램은 {own}초 동안 실행되었고, gridwave의 정답 풀이는 {right}초 걸렸습니다.",
    }

    in_own_input(error) { en: "In your own input: {error}", ko: "직접 넣은 입력에 문제가 있습니다: {error}" }
    right_on_own() { en: "Right on your input.", ko: "직접 넣은 입력에서는 맞았습니다." }
    on_own(verdict) { en: "{verdict} on your input.", ko: "직접 넣은 입력의 결과: {verdict}" }
    expected() { en: "Expected:", ko: "정답:" }
    output() { en: "Your output:", ko: "프로그램의 출력:" }
    errors() { en: "On standard error:", ko: "표준 오류:" }
}
