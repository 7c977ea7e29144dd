import CalcudokuCore

/// How one of the core's icons is drawn.
public enum IconImage: Equatable, Sendable {
    /// The SF Symbol of this name.
    case symbol(String)
    /// The outline of a cage, which no SF Symbol looks like.
    case cage
    /// A colon, which is the sign for division in some languages.
    case colon
}

extension Icon {
    public var image: IconImage {
        switch self {
        case .add: .symbol("plus")
        case .back: .symbol("chevron.backward")
        case .cage: .cage
        case .calendar: .symbol("calendar")
        case .chart: .symbol("chart.bar")
        case .check: .symbol("checkmark")
        case .close: .symbol("xmark")
        case .colon: .colon
        case .divide: .symbol("divide")
        case .erase: .symbol("delete.left")
        case .fill: .symbol("square.and.pencil")
        case .forward: .symbol("chevron.forward")
        case .help: .symbol("questionmark.circle")
        case .hint: .symbol("lightbulb")
        case .home: .symbol("house")
        case .import: .symbol("square.and.arrow.down")
        case .learn: .symbol("book")
        case .menu: .symbol("ellipsis.circle")
        case .multiply: .symbol("multiply")
        case .notes: .symbol("pencil")
        case .pause: .symbol("pause.fill")
        case .play: .symbol("play.fill")
        case .previous: .symbol("chevron.backward")
        case .print: .symbol("printer")
        case .redo: .symbol("arrow.uturn.forward")
        case .restart: .symbol("arrow.counterclockwise")
        case .reveal: .symbol("eye")
        case .save: .symbol("folder")
        case .settings: .symbol("gearshape")
        case .share: .symbol("square.and.arrow.up")
        case .subtract: .symbol("minus")
        case .tools: .symbol("square.grid.2x2")
        case .undo: .symbol("arrow.uturn.backward")
        }
    }

    /// The name of the icon's SF Symbol, if it has one.
    public var symbolName: String? {
        switch image {
        case .symbol(let name): name
        case .cage, .colon: nil
        }
    }
}
