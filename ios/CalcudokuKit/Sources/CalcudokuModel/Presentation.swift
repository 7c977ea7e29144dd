import CalcudokuCore

/// What is on the screen, which runs ahead of the frames when the player goes back and behind them while a page
/// slides away.
public struct Presentation: Sendable {
    /// The last that was seen of each page, by id.
    public private(set) var pages: [String: Page] = [:]
    /// The last that was seen, so that it can be drawn as it leaves. So too `prompt`.
    public private(set) var sheet: Page?
    public private(set) var prompt: Prompt?
    var path: [String] = []
    /// What SwiftUI is showing over the pages.
    private(set) var raised: Cover?

    // iOS drops what is presented while something else is up or leaving, so these take turns, in this order.
    private var notice: Cover?
    private var dialogs: [SystemDialog] = []
    private var sheetOrQuestion: Cover?

    enum Cover: Equatable {
        case sheet
        case prompt(Prompt)
        case dialog(SystemDialog)
    }

    private var next: Cover? { notice ?? dialogs.first.map(Cover.dialog) ?? sheetOrQuestion }

    var isWaiting: Bool { raised == nil && next != nil }

    /// Only what the core changed is followed, so a frame already on its way cannot reopen what was just closed.
    mutating func follow(from old: Frame?, to new: Frame) {
        for page in new.pages { pages[page.id] = page }
        if let page = new.sheet, !page.isQuestion { sheet = page }
        if new.pages.map(\.id) != old?.pages.map(\.id) { path = new.pages.dropFirst().map(\.id) }
        if new.sheet?.id != old?.sheet?.id || new.sheet?.cover != old?.sheet?.cover {
            sheetOrQuestion = new.sheet?.cover
        }
        if new.notice != old?.notice { notice = new.notice.map { .prompt(Prompt(notice: $0)) } }
        makeWay()
    }

    mutating func ask(for dialog: SystemDialog) {
        // A second tap may land before the dialog covers the button.
        if !dialogs.contains(dialog) { dialogs.append(dialog) }
        makeWay()
    }

    /// For when the window is clear. Returns the dialog whose turn it is, if it is the turn of one.
    mutating func raiseNext() -> SystemDialog? {
        if case .dialog = next { return dialogs.removeFirst() }
        if case .prompt(let wanted) = next { prompt = wanted }
        raised = next
        return nil
    }

    mutating func closeRaised() {
        if raised == notice { notice = nil } else { sheetOrQuestion = nil }
        raised = nil
    }

    private mutating func makeWay() {
        if raised != next { raised = nil }
    }
}

extension Page {
    fileprivate var cover: Presentation.Cover { isQuestion ? .prompt(Prompt(question: self)) : .sheet }
}
