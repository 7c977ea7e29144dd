import CalcudokuCore

/// What is on the screen, which runs ahead of the frames when the player goes back and behind them while a page
/// slides away.
public struct Presentation: Sendable {
    /// The last frame of each page, by its id.
    public private(set) var pages: [String: Page] = [:]
    /// The latest sheet, which is kept so that it can be drawn as it leaves.
    public private(set) var sheet: Page?
    /// The latest alert, which is kept for the same reason.
    public private(set) var prompt: Prompt?
    /// The ids of the pages above Home.
    var path: [String] = []
    /// What SwiftUI is showing over the pages.
    private(set) var shown: Modal?

    // iOS drops what is presented while something else is up or leaving, so these take turns, in this order.
    private var notice: Modal?
    private var dialogs: [SystemDialog] = []
    private var sheetOrQuestion: Modal?

    /// Something that lies over the pages and takes every touch.
    enum Modal: Equatable {
        case sheet
        case prompt(Prompt)
        case dialog(SystemDialog)
    }

    /// The modal whose turn it is.
    private var next: Modal? { notice ?? dialogs.first.map(Modal.dialog) ?? sheetOrQuestion }

    /// Whether a modal is waiting for the window to be clear.
    var isWaiting: Bool { shown == nil && next != nil }

    /// Takes in only what the core changed, so that a frame already on its way cannot reopen what was just closed.
    mutating func follow(from old: Frame?, to new: Frame) {
        for page in new.pages { pages[page.id] = page }
        if let page = new.sheet, page.modal == .sheet { sheet = page }
        if new.pages.map(\.id) != old?.pages.map(\.id) { path = new.pages.dropFirst().map(\.id) }
        if new.sheet?.id != old?.sheet?.id || new.sheet?.modal != old?.sheet?.modal {
            sheetOrQuestion = new.sheet?.modal
        }
        if new.notice != old?.notice { notice = new.notice.map { .prompt(Prompt(notice: $0)) } }
        hideIfOvertaken()
    }

    mutating func ask(for dialog: SystemDialog) {
        // A second tap may land before the dialog covers the button.
        if !dialogs.contains(dialog) { dialogs.append(dialog) }
        hideIfOvertaken()
    }

    /// Shows the next modal, once the window is clear. If that is one of the system's dialogs, it is returned instead.
    mutating func showNext() -> SystemDialog? {
        if case .dialog = next { return dialogs.removeFirst() }
        if case .prompt(let wanted) = next { prompt = wanted }
        shown = next
        return nil
    }

    /// Forgets the sheet or the alert that the player has just closed.
    mutating func closeShown() {
        if shown == notice { notice = nil } else { sheetOrQuestion = nil }
        shown = nil
    }

    /// Hides what is shown if it has gone from the frame, or if something else now comes first.
    private mutating func hideIfOvertaken() {
        if shown != next { shown = nil }
    }
}

extension Page {
    /// How this sheet is shown: as an alert if it only asks a question.
    fileprivate var modal: Presentation.Modal { Prompt(question: self).map(Presentation.Modal.prompt) ?? .sheet }
}
