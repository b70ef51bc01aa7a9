//! A solve as part of a web page, to follow with the cube in hand.

use tumble::cube::{
    Algorithm, Amount, Face, HeldCube, Layer, Move, Net, Slot, SolvedStage, Sticker,
};

use crate::colours::Colours;
use crate::page;

const HOW_TO_READ: &str = "\
<p>Each box is one move. Turn the layer that it names by a quarter, the way that its arrow points as \
you see it from the front.</p>
<p>A letter alone means clockwise, as if you faced that side. A <b>'</b> means the other way, and a \
<b>2</b> two quarter turns.</p>";

pub(super) fn of_solve(cube: HeldCube, stages: &[SolvedStage], colours: &Colours) -> String {
    let net = cube.net().with_scheme(colours.scheme());
    let mut page = format!(
        "<section>{}<div><h2>Before you start</h2>\n<p>Hold the cube with {}.{}</p>\n{HOW_TO_READ}\
         </div></section>\n",
        figure(&net, "Your cube, and all its sides unfolded"),
        grip(cube, colours),
        legend(colours),
    );
    for (stage, number) in stages.iter().zip(1..) {
        page += &of_stage(stage, number, cube, colours);
    }
    page + "<section><h2>The cube is solved.</h2></section>"
}

/// The cube before the stage, what to do, and what comes of it. `first` is the cube before all stages.
fn of_stage(stage: &SolvedStage, number: usize, first: HeldCube, colours: &Colours) -> String {
    let heading = format!("<h2>Step {number}: {}</h2>", stage.name());
    if stage.moves().is_empty() {
        return format!(
            "<section><header>{heading}<p>This is done already.</p></header></section>\n"
        );
    }
    let pieces: Vec<Slot> = stage.pieces().collect();
    // More rings than a pair's would only clutter the picture.
    let marked = if pieces.len() <= 2 { &pieces[..] } else { &[] };
    let before = stage.start().net().with_scheme(colours.scheme());
    let before = before.with_marks(stickers_of(marked, stage.start()));
    let caption = if marked.is_empty() { "Before" } else { "Before, with rings on what to move" };
    let before = figure(&before, caption);

    let mut cube = stage.start();
    let mut moves = String::new();
    for (name, part) in stage.parts() {
        let next = cube.apply(&part);
        if let Some(name) = name {
            moves += &format!("<small>Algorithm: {name}</small>");
        }
        moves += &boxes(&part);
        if part.iter().any(|turn| matches!(turn.layer(), Layer::X | Layer::Y | Layer::Z)) {
            moves += &format!("<p><small>You now have {}.</small></p>\n", grip(next, colours));
        }
        cube = next;
    }
    let after = cube.net().with_scheme(colours.scheme()).with_mask(stage.goal());
    let after = figure(&after, "After. Grey can be any colour");
    let sentence = sentence(stage.name(), &pieces, first, colours);
    format!(
        "<section><header>{heading}\n<p>{sentence}</p></header>\n{before}<div>{moves}</div>{after}</section>\n"
    )
}

/// What a stage of one of the crate's methods does.
fn sentence(stage: &str, pieces: &[Slot], first: HeldCube, colours: &Colours) -> String {
    let [top, bottom, left, right] =
        [Face::U, Face::D, Face::L, Face::R].map(|side| centre(first, side, colours));
    let named: Vec<String> = pieces.iter().map(|&piece| colours.piece(piece)).collect();
    let named = named.join(" and the ");
    // The stages that come in fours differ only in their first word.
    match (stage, stage.split_once(' ').map_or("", |(_, rest)| rest)) {
        (_, "cross edge") => format!("Bring the {named} to the bottom, with {bottom} facing down."),
        (_, "corner") => format!("Put the {named} into the bottom layer, where its colours meet."),
        (_, "middle edge") => format!("Put the {named} between the centres of its two colours."),
        (_, "pair") => {
            format!("Join the {named}, and put them in together where their colours meet.")
        }
        ("cross", _) => {
            format!("Make a {bottom} cross on the bottom that matches the side centres.")
        }
        ("top cross", _) => format!("Flip the top edges to make a {top} cross."),
        ("top face" | "OLL", _) => format!("Make the whole top face {top}."),
        ("top corners", _) => "Move the top corners to where they match the sides.".into(),
        ("top edges", _) => "Move the top edges to where they match the sides.".into(),
        ("PLL", _) => "Move the pieces of the top layer to where they match the sides.".into(),
        ("EO", _) => {
            "Flip the edges, so that none needs a quarter turn of the front or back.".into()
        }
        ("line", _) => format!("Make a {bottom} line on the bottom, from the front to the back."),
        ("first block", _) => format!("Build the lower two rows of the {left} side, on the left."),
        ("second block", _) => {
            format!("Build the lower two rows of the {right} side, on the right.")
        }
        ("CMLL", _) => format!("Put the four top corners in order, with {top} facing up."),
        _ => "Solve the last six edges and the centres, by turning the top and the middle.".into(),
    }
}

/// The colour of the centre that is on this side of the cube as it is held.
fn centre(cube: HeldCube, side: Face, colours: &Colours) -> &'static str {
    colours.name(side.rotate(cube.grip().inverse()))
}

fn grip(cube: HeldCube, colours: &Colours) -> String {
    let [top, front] = [Face::U, Face::F].map(|side| centre(cube, side, colours));
    format!("the {top} centre on top and the {front} centre in front")
}

/// Says which colours stand for symbols that name none.
fn legend(colours: &Colours) -> String {
    let Some(symbols) = colours.symbols() else { return String::new() };
    let mut entries = Vec::new();
    for (face, symbol) in Face::ALL.into_iter().zip(symbols) {
        // As a character reference no symbol is markup.
        entries.push(format!("{} for <b>&#{};</b>", colours.name(face), u32::from(symbol)));
    }
    format!(" This page has {}.", entries.join(", "))
}

/// Where the pieces that belong in these slots are now.
fn stickers_of(homes: &[Slot], cube: HeldCube) -> Vec<Sticker> {
    let colours = cube.stickers();
    let mut stickers = Vec::new();
    for slot in Slot::ALL {
        let shown: Vec<Face> = slot.stickers().iter().map(|&sticker| colours[sticker]).collect();
        if homes.iter().any(|&home| has_colours(home, &shown)) {
            stickers.extend(slot.stickers());
        }
    }
    stickers
}

/// Whether the piece that belongs in `home` has just these colours, in any order.
fn has_colours(home: Slot, colours: &[Face]) -> bool {
    let own = home.stickers();
    own.len() == colours.len() && own.iter().all(|sticker| colours.contains(&sticker.face()))
}

fn figure(net: &Net, caption: &str) -> String {
    format!("<figure>{}<figcaption>{caption}</figcaption></figure>", page::pictures(net, None))
}

fn boxes(moves: &Algorithm) -> String {
    let mut boxes = String::new();
    for turn in moves.iter() {
        let (layer, direction) = in_words(turn);
        boxes += &format!("<span><b>{turn}</b>{layer}<i>{direction}</i></span>");
    }
    format!("<p class=\"moves\">{boxes}</p>\n")
}

/// The layer that turns, and which way it goes as seen from the front.
fn in_words(turn: Move) -> (&'static str, String) {
    // The arrows of a move without a prime, and with one.
    const UP: [&str; 2] = ["↑", "↓"];
    const DOWN: [&str; 2] = ["↓", "↑"];
    const LEFT: [&str; 2] = ["←", "→"];
    const RIGHT: [&str; 2] = ["→", "←"];
    const CLOCKWISE: [&str; 2] = ["↻", "↺"];
    const COUNTERCLOCKWISE: [&str; 2] = ["↺", "↻"];
    let (layer, [plain, primed]) = match turn.layer() {
        Layer::U => ("top", LEFT),
        Layer::R => ("right", UP),
        Layer::F => ("front", CLOCKWISE),
        Layer::D => ("bottom", RIGHT),
        Layer::L => ("left", DOWN),
        Layer::B => ("back", COUNTERCLOCKWISE),
        Layer::Uw => ("top two", LEFT),
        Layer::Rw => ("right two", UP),
        Layer::Fw => ("front two", CLOCKWISE),
        Layer::Dw => ("low two", RIGHT),
        Layer::Lw => ("left two", DOWN),
        Layer::Bw => ("back two", COUNTERCLOCKWISE),
        Layer::M => ("middle", DOWN),
        Layer::E => ("middle", RIGHT),
        Layer::S => ("middle", CLOCKWISE),
        Layer::X => ("whole cube", UP),
        Layer::Y => ("whole cube", LEFT),
        Layer::Z => ("whole cube", CLOCKWISE),
    };
    let arrows = match turn.amount() {
        Amount::Clockwise => plain.into(),
        Amount::Half => plain.repeat(2),
        Amount::Counterclockwise => primed.into(),
    };
    (layer, arrows)
}
