import CalcudokuCore

extension Page {
    /// The page's stage, or `nil` if it has no board.
    public var stage: Stage? {
        switch content {
        case .stage(let stage): stage
        case .blocks: nil
        }
    }

    /// The page's blocks and buttons, or `nil` if it has a board.
    public var list: BlockList? {
        switch content {
        case .stage: nil
        case .blocks(let list): list
        }
    }
}

extension Stage {
    /// The board, or `nil` while it is covered.
    public var shownBoard: ShownBoard? {
        switch board {
        case .shown(let board): board
        case .covered: nil
        }
    }
}

extension Control {
    /// Whether the control is the main thing to do on its page.
    public var isMain: Bool {
        switch emphasis {
        case .plain: false
        case .prominent, .destructive: true
        }
    }
}
