//! The input that a report shows.

use super::*;

#[test]
fn shrinks_both_sides_of_a_failure_that_needs_a_huge_grid() {
    let problem = Problem::from_name("cses1192").unwrap();
    let report = check_each(&problem, 1, |case, log| {
        (0..case.tiles.len() / 4).try_for_each(|_| log.visit())?;
        Ok(right(case) + i64::from(case.rows > 700 && case.cols > 9))
    });
    let case = &report.failure.unwrap().trial.input[0];
    assert_eq!((case.rows, case.cols), (701, 10));
}

#[test]
fn shrinks_a_known_mistake_to_its_smallest_grid_whichever_test_failed() {
    for seed in 0..4 {
        for (mistake, hours, cells) in [(Mistake::DfsNeverUnmarks, 4, 5), (Mistake::CountsWhenPopped, 3, 4)] {
            let report =
                check_each(&tunnels(), seed, |case, log| example(mistake, &tunnels()).run(case, log));
            let case = &report.failure.unwrap().trial.input[0];
            let open: Vec<_> = (0..case.tiles.len()).filter(|&cell| case.tiles[cell] != 0).collect();
            assert_eq!((case.limit(), open.len()), (Some(hours), cells), "{case:?}");
            assert!(open[0] < case.cols && open.iter().any(|cell| cell % case.cols == 0), "{case:?}");
        }
    }
}

#[test]
fn shrinks_to_the_smallest_legal_input() {
    let shrunk = |problem: &Problem, fails: fn(&Case) -> bool| {
        let failure =
            check_each(problem, 1, |case, _| Ok(right(case) + i64::from(fails(case)))).failure.unwrap();
        assert!(failure.is_minimal);
        failure.trial.input.clone()
    };
    let open = |case: &Case| case.tiles.iter().filter(|&&tile| tile != 0).count();

    let [maze] = &shrunk(&mazes(), |case| case.cols >= 37)[..] else { panic!("one case") };
    assert_eq!((maze.rows, maze.cols), (2, 37));
    assert_eq!(open(maze) as i64, right(maze));

    let [case] = &shrunk(&tunnels(), |case| case.rows >= 9 && case.limit() >= Some(7))[..] else {
        panic!("one case")
    };
    assert_eq!((case.rows, case.cols, case.limit(), open(case)), (9, 5, Some(7), 1));
}
