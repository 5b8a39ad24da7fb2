//! Battleship.

use super::{Lesson, Practice, Step, Task, Words};
use crate::battleship::lesson::{self, Goal};

pub(super) const LESSONS: &[Lesson] = &[SHOOTING];

const fn shot(shots: &'static str, goal: Goal) -> Task {
    Task::Battleship(lesson::Task { shots, goal })
}

const SHOOTING: Lesson = Lesson::new(27, "battleship", Words::new("Where to shoot", "Куда стрелять", "Πού ρίχνουμε"), &[
    Step::new(
        "Ten ships are hidden here. Pick a cell, or type its column and row: 4,2. A hit earns another shot.",
        "Здесь спрятано десять кораблей. Выберите клетку или введите столбец и ряд: 4,2. Попал - стреляешь ещё.",
        "Εδώ κρύβονται δέκα πλοία. Διαλέξτε κελί ή γράψτε στήλη και γραμμή: 4,2. Αν πετύχετε, ρίχνετε ξανά.",
        &[shot("", Goal::Unknown)]),
    Step::new(
        "Ships are straight. After a hit, shoot above, below or beside it. Two hits show the line.",
        "Корабли прямые. После попадания стреляйте выше, ниже или сбоку. Два попадания задают линию.",
        "Τα πλοία είναι ίσια. Μετά από επιτυχία ρίξτε πάνω, κάτω ή δίπλα. Δύο επιτυχίες δείχνουν τη γραμμή.",
        &[shot("4,6 5,3", Goal::Finish), shot("3,5 8,2 8,3", Goal::Finish)]),
    Step::new(
        "Ships never touch, even at a corner, so all round a sunk ship is water.",
        "Корабли не касаются даже углами, поэтому вокруг потопленного только вода.",
        "Τα πλοία δεν ακουμπούν ούτε στις γωνίες, άρα γύρω από βυθισμένο πλοίο έχει μόνο νερό.",
        &[shot("1,1 2,1 3,1 6,0 5,3 5,4", Goal::Unknown)]),
    Step::new(
        "Hunt the longest ship first. It needs four unknown cells in a row.",
        "Сначала ищите самый длинный корабль. Ему нужны четыре неизвестные клетки подряд.",
        "Ψάξτε πρώτα το μακρύτερο πλοίο. Θέλει τέσσερα άγνωστα κελιά στη σειρά.",
        &[shot("1,1 2,1 3,1 8,2 8,3 8,4 5,3 5,4 7,0 1,3 3,4 2,5 0,6 4,6 9,6 7,7 6,8 3,9 1,8 8,9", Goal::Room(4))]),
]).then(Practice::Battleship);
