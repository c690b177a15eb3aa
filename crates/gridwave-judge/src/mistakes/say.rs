//! What each mistake is, and how to mend it.

crate::messages! {
    dfs_never_unmarks() {
        en: "The search goes depth first and marks cells for good. When a long route gets to a cell first, \
             its mark keeps the short route out.",
        ko: "깊이 우선으로 탐색하면서 방문 표시를 지우지 않습니다. 멀리 돌아온 경로가 어떤 칸에 먼저 \
             닿으면, 그 표시 때문에 더 짧은 경로가 들어오지 못합니다.",
    }
    use_bfs() {
        en: "Use a BFS: a queue, not a stack or recursion. Mark a cell as you put it in the queue.",
        ko: "스택이나 재귀 대신 큐를 쓰는 BFS로 바꾸세요. 방문 표시는 큐에 넣을 때 합니다.",
    }
    use_dijkstra() {
        en: "Use Dijkstra's algorithm: keep the waiting cells in a priority queue, and always take the \
             cheapest.",
        ko: "다익스트라 알고리즘을 쓰세요. 기다리는 칸을 우선순위 큐에 넣고, 비용이 가장 작은 칸부터 \
             꺼냅니다.",
    }
    dfs_unmarks_in_loop() {
        en: "The current cell is unmarked after each child, while its own call is still running. The next \
             child can walk back into it, and the search goes round for ever. A cycle in the maze only \
             shows the fault; the misplaced line is the cause.",
        ko: "이웃 하나를 다녀올 때마다, 아직 호출이 끝나지 않은 현재 칸의 방문 표시를 지웁니다. 그러면 다음 \
             이웃이 이 칸으로 되돌아올 수 있어서 탐색이 끝없이 돕니다. 미로의 사이클은 문제를 드러낼 \
             뿐이고, 원인은 자리를 잘못 잡은 그 한 줄입니다.",
    }
    dfs_unmarks_in_loop_fix() {
        en: "Use a BFS. The unmarking belongs below the loop over the neighbours, but even then the DFS is \
             too slow on open mazes.",
        ko: "BFS로 바꾸세요. 표시를 지우는 줄은 이웃을 도는 반복문 아래에 있어야 하지만, 그렇게 고쳐도 넓게 \
             트인 미로에서는 시간 초과가 납니다.",
    }
    dfs_all_paths() {
        en: "The DFS backtracks correctly, so it walks every path that does not cross itself. Each cycle in \
             the grid multiplies their number.",
        ko: "백트래킹은 올바르지만, 그래서 가능한 경로를 전부 걸어 봅니다. 격자에 사이클이 하나 늘 때마다 \
             경로의 수는 몇 배가 됩니다.",
    }
    dfs_relax_too_slow() {
        en: "The DFS enters a cell again whenever it finds a shorter route. That is right, but in an open \
             room it improves each cell thousands of times.",
        ko: "더 짧은 경로를 찾을 때마다 같은 칸에 다시 들어가는 DFS입니다. 답은 맞지만, 넓게 트인 곳에서는 \
             칸 하나를 수천 번씩 고쳐 씁니다.",
    }
    marks_when_popped() {
        en: "The BFS marks a cell when it leaves the queue. Until then other neighbours queue it again, and \
             every copy queues copies of its own: one for each shortest path.",
        ko: "큐에서 꺼낼 때 방문 표시를 합니다. 그 전까지는 다른 이웃이 같은 칸을 또 넣고, 중복된 칸이 \
             저마다 다시 중복을 만들어서 최단 경로의 수만큼 큐에 쌓입니다.",
    }
    marks_when_popped_fix() {
        en: "Mark a cell as you put it in the queue, or skip a popped cell that is already marked.",
        ko: "큐에 넣을 때 방문 표시를 하세요. 꺼낸 칸에 이미 표시가 있으면 건너뛰는 방법도 있습니다.",
    }
    requeues_on_tie() {
        en: "The BFS queues a cell again when the new route is only as short as the old one. Every copy \
             queues copies of its own: one for each shortest path.",
        ko: "새 경로의 길이가 이전과 같을 때도 그 칸을 큐에 다시 넣습니다. 중복된 칸이 저마다 다시 중복을 \
             만들어서 최단 경로의 수만큼 큐에 쌓입니다.",
    }
    requeues_on_tie_fix() {
        en: "Queue a cell only if the new distance is strictly smaller: dist[next] > dist[current] + 1, or \
             + the cell's cost.",
        ko: "새 거리가 더 작을 때만 큐에 넣으세요. 조건은 dist[next] > dist[current] + 1입니다. 칸에 비용이 \
             있으면 1 대신 그 비용을 더합니다.",
    }
    counts_when_popped() {
        en: "The BFS marks and counts a cell when it leaves the queue. A cell with two equally short routes \
             is queued twice, and so counted twice.",
        ko: "큐에서 꺼낼 때 방문 표시를 하고 칸을 셉니다. 길이가 같은 경로가 둘인 칸은 큐에 두 번 \
             들어가므로 두 번 세어집니다.",
    }
    counts_when_popped_fix() {
        en: "Mark and count a cell as you put it in the queue.",
        ko: "큐에 넣을 때 방문 표시를 하고 세세요.",
    }
    one_global_counter() {
        en: "One counter goes up for every cell that is popped, so it counts side branches too. It is not \
             the length of any route.",
        ko: "칸을 꺼낼 때마다 변수 하나를 1씩 늘립니다. 곁가지까지 세게 되므로, 이 값은 경로의 길이가 \
             아닙니다.",
    }
    one_global_counter_fix() {
        en: "Keep a distance for each cell: dist[next] = dist[current] + 1. Read the answer from that \
             table.",
        ko: "칸마다 거리를 따로 저장하세요: dist[next] = dist[current] + 1. 답은 이 배열에서 읽습니다.",
    }
    off_by_one_start_counts() {
        en: "The count is one out. The judge counts the start: it is the first cell of a path, and standing \
             on it takes hour 1.",
        ko: "세는 값이 하나 어긋납니다. 이 문제는 출발 칸도 셉니다. 출발 칸이 경로의 첫 칸이고, 시간으로는 \
             1입니다.",
    }
    off_by_one_start_counts_fix() {
        en: "Count the start just once: give it distance 1, and print the goal's distance as it is.",
        ko: "출발 칸을 꼭 한 번만 세세요. 출발 칸의 거리를 1로 두고, 도착 칸의 거리를 그대로 출력하면 됩니다.",
    }
    off_by_one_limit_fix() {
        en: "Give the start the number 1 and count it. Under a limit L, leave a cell only while its number \
             is less than L, and test that before the first move too.",
        ko: "출발 칸의 값을 1로 두고, 출발 칸도 세세요. 값이 L보다 작은 칸에서만 더 나아가야 하며, 첫 \
             이동 전에도 이 조건을 확인해야 합니다.",
    }
    off_by_one() {
        en: "The search is right, but it counts the ends of a route differently from the judge.",
        ko: "탐색은 맞지만, 경로의 양 끝을 세는 방식이 문제와 다릅니다.",
    }
    off_by_one_fix(answer) {
        en: "Give the start distance 0, and each move 1. The answer to a distance d is then {answer}.",
        ko: "출발 칸의 거리를 0으로 두고 한 번 움직일 때마다 1을 더하세요. 그렇게 구한 거리가 d이면 답은 \
             {answer}입니다.",
    }
    ignores_far_side() {
        en: "A move checks the opening of the tunnel that it leaves, but not of the one that it enters.",
        ko: "떠나는 터널이 뚫려 있는지만 보고, 들어가는 터널은 확인하지 않습니다.",
    }
    ignores_far_side_fix() {
        en: "Move in a direction only if the neighbour is open on the opposite side as well.",
        ko: "이웃 터널도 이쪽을 향해 뚫려 있을 때만 움직이세요.",
    }
    wrong_tunnel_table() {
        en: "One tunnel type has the wrong sides in the program's table.",
        ko: "터널 한 종류의 뚫린 방향을 잘못 적었습니다.",
    }
    wrong_tunnel_table_fix(table) { en: "The sides are: {table}.", ko: "종류별로 뚫린 방향은 {table}입니다." }
    rows_cols_swapped() {
        en: "Rows and columns are confused somewhere, which goes unseen while the two numbers are equal.",
        ko: "어딘가에서 행과 열이 뒤바뀌었습니다. 두 수가 같을 때는 드러나지 않는 실수입니다.",
    }
    rows_cols_swapped_fix() {
        en: "See whether the input gives the rows or the columns first. Then keep to one order: \
             grid[row][col], row < rows and col < cols.",
        ko: "입력에서 행과 열 중 어느 것이 먼저 나오는지 확인하세요. 그다음에는 grid[row][col], row < rows, \
             col < cols처럼 순서를 하나로 맞추세요.",
    }
    only_right_and_down() {
        en: "The search moves only right and down, but the only way through may lead up or left for a \
             while.",
        ko: "오른쪽과 아래로만 움직입니다. 하지만 위나 왼쪽으로 돌아가야 하는 길도 있습니다.",
    }
    only_right_and_down_fix() {
        en: "Search in every direction. A table filled row by row cannot solve this problem.",
        ko: "모든 방향으로 탐색하세요. 표를 한 줄씩 채우는 DP로는 풀 수 없는 문제입니다.",
    }
    stale_state() {
        en: "Each case is answered right alone, and wrong after another: something is left over from the \
             case before.",
        ko: "케이스를 하나씩 주면 맞는데, 다른 케이스 뒤에 주면 틀립니다. 앞 케이스에서 쓰던 값이 남아 \
             있습니다.",
    }
    stale_state_fix() {
        en: "Make the marks, the grid, the queue and the counter afresh inside the loop over the cases.",
        ko: "방문 배열, 격자, 큐, 개수를 세는 변수를 케이스마다 새로 만드세요.",
    }
    recursion_limit() {
        en: "The recursion goes one call deeper for each cell of a route, and a long corridor overflows the \
             stack.",
        ko: "한 칸 나아갈 때마다 재귀가 한 단계 깊어져서, 긴 통로에서는 스택이 넘칩니다.",
    }
    recursion_limit_fix() {
        en: "Use a BFS, whose queue has no such limit.",
        ko: "이런 한계가 없는 BFS로 바꾸세요.",
    }
    raise_recursion_limit() {
        en: "In Python, sys.setrecursionlimit(100000) also lifts the limit of 1000 calls.",
        ko: "파이썬에서는 sys.setrecursionlimit(100000)으로 재귀 한도 1000을 늘려도 됩니다.",
    }
    output_format() {
        en: "The numbers are right, but the text round them is not what the judge expects.",
        ko: "숫자는 맞지만 출력 형식이 문제에서 요구하는 것과 다릅니다.",
    }
    output_format_fix() {
        en: "Print exactly what the expected output shows, with no prompts or debugging lines.",
        ko: "정답과 똑같은 모양으로 출력하세요. 입력 안내 문구나 디버깅용 출력도 지워야 합니다.",
    }
    digits_read_as_numbers() {
        en: "The rows have no spaces in them, so the program reads a whole row as one number or word. With \
             spaces between the cells, it answers right.",
        ko: "격자의 각 줄에는 공백이 없어서, 한 줄 전체가 수 하나(또는 단어 하나)로 읽힙니다. 칸 사이에 \
             공백을 넣어 주면 답이 맞습니다.",
    }
    digits_read_as_numbers_fix() {
        en: "Read each row as a string, and take its characters one by one: input().strip() with no split() \
             in Python, next() and charAt(col) in Java, a string in C++, scanf(\"%s\") in C.",
        ko: "한 줄을 문자열로 읽은 뒤 한 글자씩 꺼내세요. 파이썬은 split() 없이 input().strip(), 자바는 \
             next()와 charAt(col), C++은 string, C는 scanf(\"%s\")를 씁니다.",
    }
    rows_aliased() {
        en: "All the rows of a table are one and the same list, so writing to one cell writes to its whole \
             column.",
        ko: "2차원 배열의 모든 행이 같은 리스트 하나를 가리킵니다. 그래서 한 칸에 값을 쓰면 그 열 전체가 \
             바뀝니다.",
    }
    rows_aliased_fix() {
        en: "Make a new list for each row: [[0] * cols for _ in range(rows)] in Python, Array.from({{length: rows}}, \
             () => Array(cols).fill(0)) in JavaScript.",
        ko: "행을 하나씩 따로 만드세요. 파이썬은 [[0] * cols for _ in range(rows)], 자바스크립트는 \
             Array.from({{length: rows}}, () => Array(cols).fill(0))입니다.",
    }
    negative_index() {
        en: "The search steps off the top or the left. An index of -1 means the last row or column, so it \
             comes out on the other side.",
        ko: "격자의 위쪽이나 왼쪽 밖으로 나갑니다. 인덱스 -1은 마지막 행이나 열을 뜻하므로, 오류 없이 \
             반대편으로 넘어가 버립니다.",
    }
    negative_index_fix() {
        en: "Test both ends before you look at a cell: 0 <= row < rows and 0 <= col < cols.",
        ko: "칸을 보기 전에 범위의 양쪽을 모두 확인하세요: 0 <= row < rows and 0 <= col < cols.",
    }
    start_unmarked() {
        en: "The start is not marked, so the search comes back to it from a neighbour, and counts it or \
             gives it a number then.",
        ko: "출발 칸에 방문 표시를 하지 않습니다. 그래서 이웃 칸에서 출발 칸으로 되돌아오고, 그때 칸을 \
             세거나 값을 적습니다.",
    }
    start_unmarked_fix() {
        en: "Mark the start before the loop, and count it once. If 0 means \"not visited\", fill \
             the table with -1 instead.",
        ko: "반복문에 들어가기 전에 출발 칸을 표시하고 한 번만 세세요. 0을 '방문 안 함'으로 쓰고 \
             있다면 배열을 -1로 채우세요.",
    }
    no_answer_case() {
        en: "The program is wrong when there is no route, or nothing to count.",
        ko: "길이 없거나 셀 것이 없는 경우에 틀립니다.",
    }
    no_answer_case_fix() {
        en: "Test for that case, and print what the expected output shows.",
        ko: "그런 경우를 따로 확인해서, 아래의 정답처럼 출력하세요.",
    }
    start_is_goal() {
        en: "The program misses the case where the route ends on the very cell on which it starts.",
        ko: "출발 칸에서 경로가 바로 끝나는 경우를 놓칩니다.",
    }
    start_is_goal_fix() {
        en: "Follow the program on the input below, where it makes no move. Either the value that it starts with is \
             not the answer for the start, or it tests for the end only after a move.",
        ko: "아래 입력에서는 한 번도 움직이지 않습니다. 처음에 넣어 둔 값이 출발 칸의 답과 다르거나, 움직인 뒤에만 도착을 \
             확인하는 것이니 코드를 따라가 보세요.",
    }
    rescans_every_step() {
        en: "The program goes over the whole grid at each step of the spread. A long corridor takes a step for each \
             of its cells, so that is far too slow.",
        ko: "한 단계 퍼질 때마다 격자 전체를 다시 훑습니다. 긴 통로에서는 칸의 수만큼 단계가 필요해서 너무 오래 걸립니다.",
    }
    rescans_every_step_fix() {
        en: "Go over the grid once, to put the sources in a queue. After that, look only at the neighbours of the \
             cell that comes out of the queue.",
        ko: "격자는 시작점을 큐에 넣을 때 한 번만 훑으세요. 그다음에는 큐에서 꺼낸 칸의 이웃만 봅니다.",
    }
    one_search_for_each_wall() {
        en: "The program tries the walls one at a time, with a whole search for each. A large grid has far too many.",
        ko: "벽을 하나씩 없애 보면서 그때마다 처음부터 다시 탐색합니다. 큰 격자에는 벽이 너무 많습니다.",
    }
    one_search_for_each_wall_fix() {
        en: "Make one BFS that carries the number of walls broken, and marks it with the cell: \
             visited[row][col][broken].",
        ko: "부순 벽의 수를 함께 들고 다니는 BFS를 한 번만 돌리세요. 방문 표시도 visited[row][col][broken]처럼 함께 합니다.",
    }
    wrong_neighbours() { en: "The program's moves are not the problem's.", ko: "이동 방향이 문제와 다릅니다." }
    wrong_neighbours_fix(moves) {
        en: "As changes of row and column, the moves are {moves}.",
        ko: "이동은 (행, 열)의 변화량으로 {moves}입니다.",
    }
    wrong_neighbours_layers_fix(moves) {
        en: "As changes of layer, row and column, the moves are {moves}.",
        ko: "이동은 (층, 행, 열)의 변화량으로 {moves}입니다.",
    }
    one_mark_for_all_states() {
        en: "It matters in what state the walker gets to a cell, but the search does not keep the states apart.",
        ko: "같은 칸이라도 어떤 상태로 도착했는지에 따라 갈 수 있는 곳이 다른데, 상태를 구분하지 않습니다.",
    }
    one_mark_for_all_states_fix() {
        en: "Queue and mark the cell and the state together: visited[row][col][state]. The state is how many \
             special moves are used up, or whether the stop on the way is behind.",
        ko: "칸과 상태를 묶어서 큐에 넣고 표시하세요: visited[row][col][state]. 상태는 특별한 이동을 쓴 횟수나, \
             경유지를 지났는지 여부입니다.",
    }
    ignores_costs() {
        en: "The search keeps the first route to each cell, or the one with the fewest steps. A longer route may \
             cost less.",
        ko: "각 칸에 처음 닿은 경로나 이동 횟수가 가장 적은 경로만 남깁니다. 하지만 돌아가는 길의 비용이 \
             더 작을 수 있습니다.",
    }
    start_cost_left_out() {
        en: "The sum leaves out the cost of the start.",
        ko: "출발 칸의 비용을 더하지 않습니다.",
    }
    start_cost_left_out_fix() {
        en: "Begin with the start's own cost, not with 0.",
        ko: "0이 아니라 출발 칸의 비용에서 시작하세요.",
    }
    sources_one_by_one() {
        en: "All the sources spread at the same time, but in the program they do not.",
        ko: "모든 시작점에서 동시에 퍼져야 하는데, 그렇게 하지 않습니다.",
    }
    sources_one_by_one_fix() {
        en: "Put every source in the queue first, and then run one BFS.",
        ko: "시작점을 모두 큐에 넣은 다음, BFS를 한 번만 돌리세요.",
    }
    hazard_timing() {
        en: "The program is wrong about when the fire or water gets to a cell.",
        ko: "불이나 물이 칸에 닿는 시각을 잘못 다룹니다.",
    }
    hazard_timing_fix() {
        en: "First find when it gets to each cell, with its sources at time 0. Then enter a cell only if \
             you get there strictly earlier, or if it never does.",
        ko: "불이나 물이 각 칸에 닿는 시각을 먼저 구하세요(시작점은 0). 그 시각보다 먼저 도착할 때만 그 \
             칸에 들어갈 수 있고, 같은 시각이면 안 됩니다. 끝내 닿지 않는 칸에는 언제든 들어갈 수 있습니다.",
    }
    sizes_unsorted() {
        en: "The sizes are right, but are printed in the order that the regions were found.",
        ko: "영역의 크기는 맞지만, 찾은 순서대로 출력합니다.",
    }
    sizes_unsorted_fix() {
        en: "Sort them as numbers, smallest first, before you print them.",
        ko: "크기를 수로서 오름차순 정렬한 뒤 출력하세요.",
    }
    ignores_stop() {
        en: "The program goes straight for the goal, and leaves out the stop on the way, such as a lever.",
        ko: "레버 같은 경유지를 거치지 않고 곧장 도착 칸으로 갑니다.",
    }
    ignores_stop_fix() {
        en: "Search from the start to the stop, and then with fresh marks from the stop to the goal. Add the two.",
        ko: "출발 칸에서 경유지까지 탐색하고, 방문 표시를 새로 만들어 경유지에서 도착 칸까지 탐색한 뒤 둘을 더하세요.",
    }
    ignores_rule() {
        en: "One rule of the problem has no effect on the program's answers.",
        ko: "문제의 규칙 하나가 프로그램의 답에 반영되지 않습니다.",
    }
    ignores_rule_fix() {
        en: "Add the rule to the search. If it is there, see whether that code ever runs and its result is used.",
        ko: "그 규칙을 탐색에 넣으세요. 이미 있다면 그 코드가 실행되는지, 결과가 쓰이는지 확인하세요.",
    }
    cases_left_out() {
        en: "The answers that it prints are right, but it does not answer every case.",
        ko: "출력한 답은 맞지만, 모든 케이스에 답하지는 않습니다.",
    }
    cases_left_out_fix() {
        en: "See that the loop over the cases runs once for each, and that the answer is printed inside it.",
        ko: "케이스를 도는 반복문이 케이스 수만큼 도는지, 답을 그 반복문 안에서 출력하는지 확인하세요.",
    }
    level_left_out() {
        en: "The program misses the level at which no cell is under water. That leaves one region.",
        ko: "아무 칸도 잠기지 않는 경우를 빠뜨렸습니다. 이때 영역은 하나입니다.",
    }
    level_left_out_fix() {
        en: "Try the levels from 0, or begin with an answer of 1.",
        ko: "높이를 0부터 시도하거나, 답의 초깃값을 1로 두세요.",
    }
    never_marks() {
        en: "The search tests a mark that it never makes, so it comes back to the same cells again and again.",
        ko: "방문 표시를 확인만 하고 남기지는 않아서, 같은 칸에 계속 다시 들어갑니다.",
    }
    never_marks_fix() {
        en: "Mark a cell as you put it in the queue.",
        ko: "큐에 넣을 때 방문 표시를 하세요.",
    }
    compares_for_assigning() {
        en: "A statement only compares with `==`, and so changes nothing.",
        ko: "`==`로 비교만 할 뿐 아무것도 바꾸지 않는 문장이 있습니다.",
    }
    compares_for_assigning_fix() {
        en: "To store a value, use `=`.",
        ko: "값을 넣으려면 `=`를 쓰세요.",
    }
    text_for_number() {
        en: "A cell is compared with a digit of the other kind. The number 1 and the character '1' are never equal.",
        ko: "칸의 값과 비교하는 값의 종류가 다릅니다. 숫자 1과 문자 '1'은 서로 다른 값입니다.",
    }
    text_for_number_fix() {
        en: "Compare numbers with numbers, and characters with characters.",
        ko: "숫자는 숫자와, 문자는 문자와 비교하세요.",
    }
    wrong_bounds() {
        en: "A test or a loop has the edge of the grid in the wrong place.",
        ko: "범위 검사나 반복문에서 격자의 경계를 잘못 잡았습니다.",
    }
    wrong_bounds_fix() {
        en: "Counted from 0, a cell is inside if 0 <= row < rows and 0 <= col < cols.",
        ko: "0부터 셀 때 격자 안의 칸은 0 <= row < rows and 0 <= col < cols입니다.",
    }
    infinity_too_small() {
        en: "A number that stands for \"not reached yet\" is smaller than a real distance can be.",
        ko: "'아직 닿지 않음'을 뜻하는 수가 실제로 나올 수 있는 거리보다 작습니다.",
    }
    infinity_too_small_fix() {
        en: "Use a number that no route can reach, such as 1000000000.",
        ko: "어떤 경로도 넘을 수 없는 큰 수(예: 1000000000)를 쓰세요.",
    }
    slow_queue() {
        en: "The queue is a plain list, and taking its first cell moves all the others.",
        ko: "큐로 보통 리스트를 써서, 맨 앞의 칸을 꺼낼 때마다 나머지를 모두 옮깁니다.",
    }
    slow_queue_fix() {
        en: "Use a deque, or leave the cells in the list and keep the index of the next one.",
        ko: "deque를 쓰거나, 칸을 지우지 말고 다음에 꺼낼 위치만 기억하세요.",
    }
    array_too_small() {
        en: "An array or a queue of fixed size is too small for this input.",
        ko: "크기를 고정한 배열이나 큐가 이 입력을 담기에 작습니다.",
    }
    array_too_small_fix() {
        en: "Size it from the problem's limits. A queue may have to hold every cell, and a string needs room for \
             its end.",
        ko: "문제의 제한에 맞춰 크기를 잡으세요. 큐에는 모든 칸이 들어갈 수 있고, 문자열에는 끝을 표시할 자리도 필요합니다.",
    }
    wrong_block() {
        en: "A statement stands outside the loop that it belongs in, or inside one that it should follow.",
        ko: "반복문 안에 있어야 할 문장이 밖에 있거나, 반복문이 끝난 뒤에 와야 할 문장이 안에 있습니다.",
    }
    wrong_block_fix() {
        en: "Check the indentation, or the braces.",
        ko: "들여쓰기나 중괄호의 위치를 확인하세요.",
    }
    hidden_variable() {
        en: "A function declares a variable with the name of a global. It sets its own, and the other functions read the \
             global, which is never set.",
        ko: "함수 안에서 전역 변수와 같은 이름의 변수를 다시 선언했습니다. 값은 그 지역 변수에 들어가고, 다른 함수는 값이 들어간 적 \
             없는 전역 변수를 읽습니다.",
    }
    hidden_variable_fix() {
        en: "Declare the variable once, outside the functions.",
        ko: "변수는 함수 밖에서 한 번만 선언하세요.",
    }
    queue_size_changes() {
        en: "A loop runs up to the size of a queue, but that size changes in every round.",
        ko: "큐의 크기만큼 도는 반복문인데, 도는 동안 그 크기가 계속 바뀝니다.",
    }
    queue_size_changes_fix() {
        en: "Keep the size in a variable before the loop begins.",
        ko: "반복문을 시작하기 전에 크기를 변수에 담아 두세요.",
    }
    size_read_as_digit() {
        en: "The program is right while the grid's size has one digit, and wrong from 10 on. It takes the size a \
             character at a time, as it does the rows.",
        ko: "격자의 크기가 한 자리 수일 때는 맞고, 10부터는 틀립니다. 크기를 격자의 줄처럼 한 글자씩 읽고 있습니다.",
    }
    size_read_as_digit_fix() {
        en: "Read the line with the size apart from the rows, and split it at its spaces.",
        ko: "크기가 적힌 줄은 격자와 따로 읽고, 공백을 기준으로 나누세요.",
    }
    needs_a_wall() {
        en: "The program finds a route only by breaking a wall, so it fails where there is none to break.",
        ko: "벽을 부수는 경우만 탐색해서, 부술 벽이 없으면 틀립니다.",
    }
    needs_a_wall_fix() {
        en: "Count the route that breaks no wall too.",
        ko: "벽을 하나도 부수지 않는 경로도 답의 후보에 넣으세요.",
    }
    tries_every_order() {
        en: "The program builds the same walls again in every order, so three walls take six times the work.",
        ko: "같은 벽들을 순서만 바꿔 가며 다시 세웁니다. 벽이 셋이면 같은 일을 여섯 번 합니다.",
    }
    tries_every_order_fix() {
        en: "Choose each wall from the cells after the last one: combinations, not permutations.",
        ko: "다음 벽은 앞의 벽보다 뒤에 있는 칸에서만 고르세요. 순열이 아니라 조합입니다.",
    }
}
