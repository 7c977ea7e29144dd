import CalcudokuCore
import Testing

@testable import CalcudokuModel

/// Nine 3×3 sums that come to one more than a board holds. Finding that out takes seconds.
private let loosePuzzle: String = "9:bbdbdbdbdbdbdbdbdbdbdbdbdbdbdbdbdbdbb,a45a45a45a45a45a45a45a45a46"

@MainActor
struct SlowWorkTests {
    @Test func playGoesOnWhileAPastedPuzzleIsCheckedAndTheCheckCanBeCancelled() async throws {
        let phone = await Phone()
        try await phone.press("Easy")
        let code = try await phone.puzzleCode()
        phone.waitsForWork = false
        phone.model.paste([loosePuzzle])
        await phone.settle()
        while phone.game.isWorking() && phone.model.frame?.progress == nil {
            try await Task.sleep(for: .milliseconds(5))
        }
        #expect(phone.model.announcement?.text == "Checking the puzzle…")
        try await phone.tap(square: 0)
        try await phone.press("Enter 1")
        #expect(try phone.digits.first == "1")
        #expect(phone.model.frame?.progress?.text == "Checking the puzzle…")

        try await phone.press("Cancel")
        #expect(phone.model.frame?.progress == nil && phone.model.announcement?.text == "Cancelled.")
        #expect(try await phone.puzzleCode() == code)
    }
}
