use tempfile::{TempDir, tempdir};

use super::*;

fn copy(home: &TempDir) -> Saves {
    Saves::new(Some(home.path().to_owned()), false, None)
}

fn new_game(saves: &mut Saves) -> Slot {
    let slot = saves.allocate(GameKind::Chess);
    saves.write(Stored::Game(slot), b"game").unwrap();
    slot
}

#[test]
fn a_game_in_play_is_out_of_another_copys_reach() {
    let home = tempdir().unwrap();
    let (mut one, mut other) = (copy(&home), copy(&home));
    let slot = new_game(&mut one);
    assert_eq!(one.list(0), Some(slot));
    assert_eq!(other.list(0), None);
    assert_eq!(other.claim(slot), Err(StorageError::Busy));
    assert_eq!(other.write(Stored::Game(slot), b"other"), Err(StorageError::Busy));
    assert_eq!(other.remove(slot), Err(StorageError::Busy));
}

#[test]
fn starting_another_game_lets_go_of_the_first() {
    let home = tempdir().unwrap();
    let (mut one, mut other) = (copy(&home), copy(&home));
    let first = new_game(&mut one);
    new_game(&mut one);
    assert_eq!((other.list(0), other.list(1)), (Some(first), None));
    assert_eq!(other.claim(first), Ok(()));
}

#[test]
fn a_game_that_another_copy_finished_cannot_be_claimed_and_leaves_no_file() {
    let home = tempdir().unwrap();
    let mut one = copy(&home);
    let slot = new_game(&mut one);
    one.remove(slot).unwrap();
    drop(one);
    assert_eq!(copy(&home).claim(slot), Err(StorageError::NotFound));
    assert_eq!(fs::read_dir(home.path().join("saves")).unwrap().count(), 0);
}

#[test]
fn games_finished_in_the_same_second_are_all_kept() {
    let home = tempdir().unwrap();
    for game in 0..3 {
        let pgn = format!("[Round \"{game}\"] 1. e4 *");
        copy(&home).archive(GameKind::Chess, Content::Text(&pgn), &[]).unwrap();
    }
    assert_eq!(fs::read_dir(home.path().join("games")).unwrap().count(), 3);
}

#[test]
fn an_export_replaces_a_file_only_when_told_to_and_never_a_folder() {
    let home = tempdir().unwrap();
    let mut export = {
        let mut saves = copy(&home);
        move |path: &Path, bytes, replace| {
            let path = path.to_str().unwrap();
            saves.export(path, Content::Save(bytes), &[], replace).map(|it| it.has_backup)
        }
    };
    let file = home.path().join("game");
    assert_eq!(export(&file, b"first", false), Ok(false));
    assert_eq!(export(&file, b"second", false), Err(StorageError::Exists));
    assert_eq!(fs::read(&file).unwrap(), b"first");
    assert_eq!(export(&file, b"third", true), Ok(true));
    assert_eq!(fs::read(&file).unwrap(), b"third");
    assert_eq!(export(home.path(), b"", true), Err(StorageError::Denied));
}

#[test]
fn a_game_has_the_checksum_that_released_saves_know_it_by() {
    let pgn = "[White \"Réti\"]\n[FEN \"4k3/P7/8/8/8/8/8/4K3 w - - 0 1\"]\n\n\
        1. a8=Q+ $1 {A  new\nqueen.} (1. a8=R+) Kd7 *";
    let (mark, _) = games::first(&mut text::decode(pgn.as_bytes(), None)).unwrap().unwrap();
    assert_eq!(mark.checksum, 0xe569_1637);
}
