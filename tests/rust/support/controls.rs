//! Finds the controls in a frame.

use calcudoku::{Block, BoardContent, Control, Frame, PageContent, RowEnd, Stage};

/// All that can be pressed: on the sheet, or else the top page, and on any notice.
pub fn on_top(frame: &Frame) -> Vec<&Control> {
    let page = frame.sheet.as_ref().unwrap_or_else(|| frame.pages.last().unwrap());
    let mut controls: Vec<&Control> = page.bar.back.iter().chain(&page.bar.actions).collect();
    controls.extend(page.list().into_iter().flat_map(|list| &list.buttons));
    controls.extend(page.bar.menu.iter().flat_map(|menu| &menu.items));
    controls.extend(frame.notice.iter().flat_map(|notice| &notice.buttons));
    controls.extend(frame.progress.iter().flat_map(|card| &card.cancel));
    match &page.content {
        PageContent::Stage { stage } => controls.extend(on_stage(stage)),
        PageContent::Blocks { list } => {
            controls.extend(list.blocks.iter().chain(&list.footer).chain(&list.second_column).flat_map(in_block));
        }
    }
    controls
}

fn in_block(block: &Block) -> Vec<&Control> {
    match block {
        Block::Tiles { grid } => grid.tiles.iter().map(|tile| &tile.control).collect(),
        Block::Choices { choices } => choices.options.iter().collect(),
        Block::Feature { feature } => vec![&feature.button],
        Block::Row { row } => match &row.end {
            RowEnd::Button { control } => vec![control, &row.control],
            RowEnd::Arrow | RowEnd::Toggle { .. } => vec![&row.control],
        },
        Block::Heading { .. }
        | Block::Paragraph { .. }
        | Block::Picture { .. }
        | Block::Passage { .. }
        | Block::Trophy { .. }
        | Block::Figures { .. } => vec![],
    }
}

fn on_stage(stage: &Stage) -> Vec<&Control> {
    let mut controls: Vec<&Control> = stage.line_control.iter().collect();
    if let BoardContent::Covered { cover } = &stage.board {
        controls.extend(&cover.buttons);
    }
    controls.extend(stage.panel.iter().flat_map(|panel| &panel.buttons));
    let ring = stage.shown_board().into_iter().flat_map(|board| &board.ring);
    let squares = stage.shown_board().into_iter().flat_map(|board| &board.squares);
    let tiles = ring.chain(&stage.tools).chain(&stage.pad).chain(&stage.sets).chain(squares);
    controls.extend(tiles.map(|tile| &tile.control));
    controls.extend(stage.tools.iter().chain(&stage.pad).flat_map(|tile| &tile.hold));
    controls
}
