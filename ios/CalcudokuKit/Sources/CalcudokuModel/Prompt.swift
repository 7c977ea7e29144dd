import CalcudokuCore

/// A notice or a question, as the system's alert shows it.
public struct Prompt: Equatable, Sendable {
    public let title: String
    public let message: String
    public let buttons: [Control]
    /// The button that changes nothing, where there is a choice.
    public let wayOut: Control?

    init(notice: Panel) {
        (title, message, buttons, wayOut) = (notice.title, notice.body, notice.buttons, nil)
    }

    init(question: Page) {
        (title, message) = (question.bar.title, question.blocks.first?.paragraph ?? "")
        (buttons, wayOut) = (question.buttons, question.buttons.last)
    }
}
