use kurbo::Shape;
use race_core::board::keyword::Keyword;
use race_core::board::look::TrackShape;
use termio::lang::Lang;

use super::jumps::Style;
use super::*;

const SHEET: Rect = Rect::new(10.0, 28.0, 200.0, 255.0);

fn board(text: &str) -> Board {
    Board::from_toml(text).unwrap()
}

#[test]
fn in_any_room_a_jump_runs_from_its_field_to_its_target() {
    let messages = race_words::CATALOG.messages(Lang::ENGLISH);
    let rooms = [(1.0, 1.0), (190.0, 250.0), (1600.0, 900.0), (30.0, 900.0)];
    let themes = [None].into_iter().chain(Theme::ALL.iter().copied().map(Some));
    // The three lists have no common length, so that their items meet in many ways.
    let cases = themes.cycle().zip(TrackShape::ALL.iter().cycle()).zip(rooms.into_iter().cycle());
    for (((theme, &shape), size), case) in cases.zip(0..12) {
        let start = case / 6;
        let mut board = board(&format!(
            "finish = 20\nstart = {start}\nfields = {{ 4.goto = 16, 17.goto = 5 }}"
        ));
        (board.theme, board.shape) = (theme, shape);
        let room = Rect::from_origin_size((-7.0, 40.0), size);
        let track = Track::new(&board, room, messages);
        assert!((start..=20).all(|field| room.contains(track.field(field).center())), "{case}");
        for (from, to) in [(4, 16), (17, 5)] {
            let way = track.way(from).unwrap();
            assert!(track.field(from).contains(way[0]), "{case}");
            assert!(track.field(to).contains(way[way.len() - 1]), "{case}");
        }
        assert_eq!(track.way(5), None);
        roxmltree::Document::parse(&track.svg()).unwrap();
    }
}

#[test]
fn on_a_path_and_a_spiral_each_field_is_usable_next_to_the_last_and_clear_of_the_rest() {
    let rooms = [SHEET, Rect::new(0.0, 0.0, 500.0, 200.0), Rect::new(0.0, 0.0, 230.0, 390.0)];
    for shape in ["path", "spiral"] {
        for (finish, room) in
            [1, 2, 12, 63, 200].into_iter().flat_map(|at| rooms.map(|room| (at, room)))
        {
            let board = board(&format!("finish = {finish}\ntrack = '{shape}'\ntheme = 'sea'"));
            let (course, case) = (Course::new(&board, room), format!("{shape} {finish} {room}"));
            assert!(course.placement.determinant() >= 1.0, "{case}");
            for (index, plot) in course.plots.iter().enumerate() {
                let middle = plot.face.center();
                assert!(plot.tile.contains(middle), "{case}");
                assert!(course.bounds.contains_rect(plot.tile.bounding_box()), "{case}");
                assert!(plot.face.size().min_side() > 0.7 * course.unit, "{case} {index}");
                let apart =
                    |other: &course::Plot| other.face.center().distance(middle) / course.unit;
                let mut later = course.plots[index + 1..].iter().map(apart);
                assert!(
                    later.next().is_none_or(|next| (0.9..1.5).contains(&next)),
                    "{case} {index}"
                );
                assert!(later.all(|other| other > 1.1), "{case} {index}");
            }
        }
    }
}

#[test]
fn in_any_theme_the_pawns_that_wait_at_start_cover_no_field_and_no_figure() {
    let messages = race_words::CATALOG.messages(Lang::ENGLISH);
    let cases = Theme::ALL.iter().zip(["rows", "path", "rows", "spiral"].iter().cycle());
    for ((&theme, shape), start) in cases.zip([0, 0, 1].into_iter().cycle()) {
        let mut board = board(&format!("finish = 12\nstart = {start}\ntrack = '{shape}'"));
        board.theme = Some(theme);
        let track = Track::for_screen(&board, Rect::new(0.0, 0.0, 260.0, 170.0), messages);
        let (course, case) = (&track.course, format!("{theme:?} {shape} {start}"));
        let pawns = course.queue().unwrap_or(course.face(start)).inset(-0.01);
        assert!(course.bounds.contains(pawns.center()), "{case}");
        assert!((start + 1..=12).all(|field| !pawns.overlaps(course.face(field))), "{case}");

        // The figures of the scenery are the icons that are in no group of their own.
        let svg = track.svg();
        let svg = roxmltree::Document::parse(&svg).unwrap();
        let layers = svg.root_element().last_element_child().unwrap();
        let figures: Vec<_> = layers.children().filter(|node| node.has_tag_name("use")).collect();
        assert!(!figures.is_empty(), "{case}");
        for figure in figures {
            let matrix = figure.attribute("transform").unwrap().split(['(', ' ', ')']);
            let numbers: Vec<f64> = matrix.filter_map(|number| number.parse().ok()).collect();
            let [size, .., x, y] = numbers[..] else { panic!("{figure:?}") };
            // The corners of an emoji are empty.
            let body = Rect::from_origin_size((x, y), (size, size)).inset(-0.15 * size);
            assert!(!pawns.overlaps(body), "{case}");
        }
    }
}

#[test]
fn an_icon_chooses_the_jump_that_suits_it_and_its_direction() {
    for (icon, to, style) in [
        ("🪜", 9, Style::Ladder),
        ("🪜", 2, Style::Trail),
        ("🕳️", 2, Style::Slide),
        ("🐬", 9, Style::Stream),
        ("🐺", 2, Style::Trail),
    ] {
        let field = format!("fields.5 = {{ goto = {to}, icon = '{icon}' }}");
        let board = board(&format!("finish = 12\ntheme = 'forest'\n{field}"));
        assert_eq!(Style::of(&board, 5, to), style, "{field}");
    }
}

#[test]
fn the_rules_and_the_cards_name_the_jumps_that_are_drawn() {
    let fields =
        "finish = 30\nfields = { 2.goto = 9, 20.goto = 4, 25 = { goto = 11, icon = '🐺' } }";
    for (theme, expected) in [
        ("", vec!["ladder", "snake"]),
        ("theme = 'castle'", vec!["ladder", "slide", "dotted arrow"]),
        ("theme = 'space'", vec!["rocket", "comet"]),
        ("theme = 'party'", vec!["arrow"]),
    ] {
        let board = board(&format!("{theme}\n{fields}"));
        let rules = jumps::rules(&board, race_words::CATALOG.messages(Lang::ENGLISH));
        assert_eq!(rules.len(), expected.len(), "{rules:?}");
        assert!(rules.iter().zip(expected).all(|(rule, name)| rule.contains(name)), "{rules:?}");
        let is_snake = Style::of(&board, 20, 4) == Style::Snake;
        assert_eq!([is_snake, jumps::jump_icon(&board, 20, 4) == "🐍"], [theme.is_empty(); 2]);
    }
}
