//! The user's own pictures: beside a board, in an archive, in a save and from a spreadsheet.

use std::fs;
use std::path::Path;

use race_image::testing::{PLACE, drawing, photo};
use rust_xlsxwriter::{Image, Workbook};
use termio::testing::assert_contains;

use crate::support::{Home, words};

const PARTY: &str = "finish = 20 # For Ola.
[fields]
1 = { picture = { file = 'cake.jpg', description = 'A cake' } }
2 = { ask = '', answer = 'Ola', picture = { file = 'cake.jpg', description = 'Who blew?' } }
";

fn party() -> Home {
    let home = Home::with("party.toml", PARTY);
    home.write("cake.jpg", photo(16, 8));
    home
}

fn tells_place(path: &Path) -> bool {
    fs::read(path).unwrap().windows(PLACE.len()).any(|bytes| bytes == PLACE)
}

#[test]
fn check_names_the_line_of_each_picture_that_cannot_be_used() {
    let home = Home::with("half.jpg", &photo(16, 8)[..300]);
    home.write("words.png", "finish = 9");
    #[cfg_attr(not(unix), expect(unused_mut))]
    let mut cases = vec![
        ("gone.png", "is not in the board's folder"),
        ("half.jpg", "damaged"),
        ("words.png", "is not a PNG, JPEG or WebP"),
        ("../private.png", "must be inside the board's folder"),
        ("https://example.org/a.png", "is an address on the web"),
    ];
    #[cfg(unix)]
    let elsewhere = Home::with("private.png", drawing(4, 4, 0));
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink(elsewhere.path(), home.path().join("link")).unwrap();
        cases.push(("link/private.png", "must be inside the board's folder"));
    }
    for (file, cause) in cases {
        home.write("a.toml", format!("finish = 9\n\nfields.2.picture.file = '{file}'"));
        let run = home.run(&["check", "a.toml"], "");
        assert!(run.status == 1 && run.stdout.contains("a.toml:3:"), "{run:?}");
        assert_contains(&run.stdout, &[cause]);
        home.assert_refuses(&["show", "a.toml"], cause);
    }
}

#[test]
fn a_save_keeps_its_pictures_once_and_outlives_the_board() {
    let home = party();
    let run = home.run(&words("play party.toml --names Ola --dice manual --save game.toml"), "1\n");
    assert_contains(&run.stdout, &["[Picture: A cake]"]);
    let kept: Vec<_> =
        fs::read_dir(home.path().join("saved-pictures")).unwrap().flatten().collect();
    let [kept] = &kept[..] else { panic!("{kept:?}") };
    let written = || kept.path().metadata().unwrap().modified().unwrap();
    let first = written();
    assert!(!tells_place(&kept.path()));

    ["party.toml", "cake.jpg"]
        .iter()
        .for_each(|file| fs::remove_file(home.path().join(file)).unwrap());
    let run = home.run(&words("resume game.toml"), "1\n");
    assert_contains(&run.stdout, &["[Picture: Who blew?]"]);
    assert!(written() == first && !(run.stdout + &run.stderr).contains("missing"));

    fs::remove_file(kept.path()).unwrap();
    let run = home.run(&words("resume game.toml"), "");
    assert!(run.status == 0 && (run.stdout + &run.stderr).contains("missing from saved-pictures"));
}

#[test]
fn a_packed_board_opens_anywhere_and_tells_nothing_of_the_camera() {
    let home = party();
    assert_contains(
        &home.output(&words("pack party")),
        &["party.boardrace holds the board and its picture"],
    );
    let archive = home.path().join("party.boardrace");
    assert!(!tells_place(&archive));

    let other = Home::with("party.boardrace", fs::read(&archive).unwrap());
    for command in ["check party", "show party", "analyze party.boardrace", "print party -o a.pdf"]
    {
        other.output(&words(command));
    }
    other.write("half.boardrace", &fs::read(&archive).unwrap()[..200]);
    other.assert_refuses(&words("show half.boardrace"), "damaged or incomplete");
}

#[test]
fn a_spreadsheets_pictures_go_wherever_its_questions_go() {
    let (home, mut workbook) = (party(), Workbook::new());
    let sheet = workbook.add_worksheet().write_row(0, 0, ["Picture", "Answer"]).unwrap();
    for (row, word) in (1..).zip(["猫", "犬"]) {
        let image = Image::new_from_buffer(&drawing(8, 8, row as u8)).unwrap();
        sheet
            .write(row, 1, word)
            .unwrap()
            .embed_image(row, 0, &image.set_alt_text("A pet"))
            .unwrap();
    }
    workbook.save(home.path().join("pets.xlsx")).unwrap();
    assert_contains(&home.output(&words("import pets.xlsx")), &["[Picture: A pet] → 猫"]);

    let generate = "generate --questions pets.xlsx --class --finish 12 --seed 1";
    home.assert_refuses(&words(generate), "name its file with -o");
    home.output(&words(&format!("{generate} -o pets.toml")));
    assert_eq!(fs::read_dir(home.path().join("pictures")).unwrap().count(), 2);
    assert_contains(&home.output(&words("pack pets.toml")), &["its 2 pictures"]);

    home.output(&words("pack party.toml"));
    home.output(&words("import pets.xlsx --into party.boardrace"));
    assert_contains(
        &home.output(&words("pack party.boardrace -o new.boardrace")),
        &["its 3 pictures"],
    );
}

#[test]
fn the_stored_archive_and_save_open_with_their_pictures() {
    let home = Home::new();
    let stored = |name: &str| {
        let path = crate::support::in_workspace("fixtures/board-race/format-3/pictures");
        path.join(name).display().to_string()
    };
    assert_contains(&home.output(&["pack", &stored("party.boardrace")]), &["its 2 pictures"]);
    let run = home.run(&["resume", &stored("save.toml")], "");
    assert_contains(&run.stdout, &["[Picture: Who blew?]"]);
    assert!(run.status == 0 && !(run.stdout + &run.stderr).contains("missing"));
}
