package app.calcudoku.ui

import app.calcudoku.core.BlockList
import app.calcudoku.core.BoardContent
import app.calcudoku.core.Control
import app.calcudoku.core.Emphasis
import app.calcudoku.core.Page
import app.calcudoku.core.PageContent
import app.calcudoku.core.ShownBoard
import app.calcudoku.core.Stage

/** The page's stage, or null if it has no board. */
val Page.stage: Stage?
    get() = when (content) {
        is PageContent.Stage -> content.stage
        is PageContent.Blocks -> null
    }

/** The page's blocks and buttons, or null if it has a board. */
val Page.list: BlockList?
    get() = when (content) {
        is PageContent.Stage -> null
        is PageContent.Blocks -> content.list
    }

/** The stage's board, or null while it is covered. */
val Stage.shownBoard: ShownBoard?
    get() = when (board) {
        is BoardContent.Shown -> board.board
        is BoardContent.Covered -> null
    }

/** Whether the control is the main thing to do on its page. */
internal val Control.isMain: Boolean
    get() = when (emphasis) {
        Emphasis.PLAIN -> false
        Emphasis.PROMINENT, Emphasis.DESTRUCTIVE -> true
    }
