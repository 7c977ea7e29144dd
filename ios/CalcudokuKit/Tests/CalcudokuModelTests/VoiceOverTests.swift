import CalcudokuCore
import Testing

@testable import CalcudokuModel

/// What is heard, and where the focus is sent.
@MainActor
struct VoiceOverTests {
    private func onSmallPuzzle() async -> Phone {
        let phone = await Phone()
        phone.model.adapt(to: Surroundings(width: 393, height: 759, screenReader: true))
        phone.model.paste(["4:a_7a__a_aaba,d2s2m8m3d2a6a4s1"])
        await phone.settle()
        return phone
    }

    @Test(.timeLimit(.minutes(1))) func aHintTakesTheFocusAndIsThenReadOut() async throws {
        let phone = await onSmallPuzzle()
        let question = try await phone.hear(pressing: phone.control("Hint"))
        #expect(try question?.text == phone.page.stage?.spokenLine)

        let heard = try await phone.hear(pressing: phone.control("Show me"))
        let panel = try #require(try phone.page.stage?.panel)
        #expect(phone.model.focus?.value == panel.buttons.last?.id)
        #expect(heard == Announcement(text: panel.spoken, priority: .waits))

        try await phone.press("Settings")
        #expect(phone.model.focus == nil)
    }

    @Test(.timeLimit(.minutes(1))) func undoIsHeard() async throws {
        let phone = await onSmallPuzzle()
        try await phone.solve(0..<1)
        let heard = try await phone.hear(pressing: phone.control("Undo"))
        #expect(heard?.text.hasPrefix("Undone.") == true)
    }

    @Test(.timeLimit(.minutes(1))) func theSameWordsAreHeardEachTime() async throws {
        let phone = await onSmallPuzzle()
        let readRow = try #require(try phone.squares[0].actions.first { $0.spoken == "Read row" })
        for _ in 0..<2 {
            let heard = try await phone.hear(pressing: readRow)
            #expect(heard?.text.hasPrefix("Row 1:") == true && heard?.priority == .usual)
        }
    }
}
