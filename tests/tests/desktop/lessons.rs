//! `parlour learn`.

use crate::support::Home;

#[test]
fn a_lesson_opens_by_any_of_its_names_and_its_progress_outlives_the_program() {
    let home = Home::new();
    let mut terminal = home.terminal("learn fork");
    terminal.expect("Task 1 of 5");
    terminal.enter("Ne7");
    terminal.enter("Nxc8");
    terminal.expect("Well done!");
    drop(terminal);
    home.terminal("learn").expect("The fork (1/5)");
    for name in ["18", "FORK", "вилка"] {
        let lesson = home.run(&format!("learn {name}"), "").success();
        assert!(lesson.contains("18. The fork. Task 1 of 5."), "{lesson}");
    }
}

#[test]
fn an_unknown_lesson_is_refused_with_the_names_of_all() {
    let complaint = Home::new().run("learn 99", "").failure(2);
    assert!(complaint.contains("en-passant"), "{complaint}");
}
