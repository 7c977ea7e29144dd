package app.calcudoku

import app.calcudoku.core.Block
import app.calcudoku.core.Control
import app.calcudoku.core.Page
import app.calcudoku.core.Stage
import app.calcudoku.core.Tile
import app.calcudoku.ui.list
import app.calcudoku.ui.shownBoard
import app.calcudoku.ui.stage

// What a player can read off the latest frame.

val RunningApp.page: Page get() = model.frame!!.pages.last()

/** The top page's stage, or null if it has no board. */
val RunningApp.stage: Stage? get() = page.stage

val RunningApp.squares: List<Tile> get() = stage!!.shownBoard!!.squares

/** A digit for each square, row by row, with 0 for an empty one. A square's label begins with its digit. */
val RunningApp.digits: String
    get() = squares.map { it.control.spoken.first() }.joinToString("") { if (it.isDigit()) "$it" else "0" }

/** The notes in each square, from labels such as "Notes 1 and 5. Row 2, column 2." */
val RunningApp.notes: List<List<Int>>
    get() = squares.map { square ->
        val contents = square.control.spoken.substringBefore('.')
        if (contents.startsWith("Note")) contents.filter(Char::isDigit).map(Char::digitToInt) else listOf()
    }

/** The selected squares, numbered from 0, row by row. */
val RunningApp.selected: List<Int> get() = squares.indices.filter { squares[it].control.selected }

private val soundSquare = Regex("\\d\\. Row (?!.*(Repeated|misses|wrong)).*")

/** Whether a game's board is full and breaks no rule, as it is for a moment before the win page. */
val RunningApp.showsSolvedBoard: Boolean
    get() {
        val page = model.frame?.pages?.last() ?: return false
        val squares = page.stage?.shownBoard?.squares.orEmpty()
        // Of the pages with a board, only a game has a menu.
        return page.bar.menu != null && squares.isNotEmpty() && squares.all { soundSquare.matches(it.control.spoken) }
    }

/** Whether the win page is on show. */
val RunningApp.hasWon: Boolean get() = page.blocks.any { it is Block.Trophy }

/** What must survive a rotation or a kill: the squares, the keys and the time, or the words of the win. */
val RunningApp.gameOnShow: List<Any?>
    get() = listOf(
        stage?.shownBoard?.squares?.map { it.control },
        stage?.pad?.map { it.control },
        model.timer,
        page.blocks.filterIsInstance<Block.Trophy>().map { it.trophy.headline },
    )

val Page.blocks: List<Block> get() = list?.run { blocks + secondColumn + listOfNotNull(footer) }.orEmpty()

/** The page's menu, rows, tools and buttons. */
val Page.controls: List<Control>
    get() = buildList {
        addAll(bar.menu?.items.orEmpty())
        blocks.filterIsInstance<Block.Row>().mapTo(this) { it.row.control }
        addAll(list?.buttons.orEmpty())
        stage?.run { (tools + pad + shownBoard?.ring.orEmpty()).map { it.control } }?.let(::addAll)
        addAll(stage?.panel?.buttons.orEmpty())
    }
