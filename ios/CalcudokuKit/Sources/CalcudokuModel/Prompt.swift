import CalcudokuCore

/// A notice or a question, as the system's alert shows it.
public struct Prompt: Equatable, Sendable {
    public let title: String
    public let message: String
    public let buttons: [Control]
    /// The button that changes nothing, where there is a choice.
    public let wayOut: Control?

    init(notice: Panel) {
        title = notice.title
        message = notice.body
        buttons = notice.buttons
        wayOut = nil
    }

    /// The alert for a sheet that only asks a question, or `nil` for any other sheet.
    init?(question sheet: Page) {
        guard let list = sheet.list, list.isQuestion, case .paragraph(let text) = list.blocks.first else { return nil }
        title = sheet.bar.title
        message = text
        buttons = list.buttons
        wayOut = list.buttons.last
    }
}
