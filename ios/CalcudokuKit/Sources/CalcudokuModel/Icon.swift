import CalcudokuCore

/// The core's icon names, as SF Symbols.
private let symbols: [String: String] = [
    "add": "plus", "back": "chevron.backward", "chart": "chart.bar", "check": "checkmark",
    "forward": "chevron.forward", "previous": "chevron.backward", "close": "xmark", "divide": "divide",
    "erase": "delete.left", "help": "questionmark.circle", "hint": "lightbulb", "home": "house", "learn": "book",
    "multiply": "multiply", "notes": "pencil", "pause": "pause.fill", "play": "play.fill",
    "redo": "arrow.uturn.forward", "restart": "arrow.counterclockwise", "reveal": "eye", "settings": "gearshape",
    "subtract": "minus", "undo": "arrow.uturn.backward", "import": "square.and.arrow.down", "print": "printer",
    "save": "folder", "share": "square.and.arrow.up", "calendar": "calendar", "fill": "square.and.pencil",
    "tools": "square.grid.2x2",
]

/// How one of the core's icons is drawn.
public enum Icon: Equatable, Sendable {
    case symbol(String)
    /// No SF Symbol looks like a cage.
    case cage
    /// The sign for division in some languages.
    case colon

    /// `nil` for a control with no icon, or with one that is not known here.
    public init?(of control: Control) {
        switch control.icon {
        case "cage": self = .cage
        case "colon": self = .colon
        default:
            guard let name = symbols[control.icon] else { return nil }
            self = .symbol(name)
        }
    }
}
