import CalcudokuCore
import Foundation
import Testing

@testable import CalcudokuModel

/// iOS shows one sheet, alert or dialog at a time, and drops one that comes too soon.
@MainActor
struct TakingTurnsTests {
    @Test(arguments: ["Save to a file", "Share"])
    func aDialogWaitsForTheQuestionToLeave(choice: String) async throws {
        let phone = await Phone()
        try await phone.press("Settings", "Export")
        phone.platform.isClear = false
        try await phone.press(choice)
        try await phone.linger()
        #expect(phone.platform.dialogs.isEmpty)

        await phone.clearWindow()
        #expect(phone.platform.dialogs.count == 1)
    }

    @Test func aNoticeWaitsForTheSystemsDialogToLeave() async throws {
        let phone = await Phone()
        try await phone.press("Easy", "Print", "Print")
        phone.platform.isClear = false
        phone.model.send(.shareFailed)
        try await phone.linger()
        #expect(!phone.model.showsPrompt)

        await phone.clearWindow()
        #expect(try phone.alert.message.contains("could not"))
    }

    @Test func aNoticeTakesTheQuestionsPlaceAndGivesItBack() async throws {
        let phone = await Phone()
        try await phone.press("Settings", "Export")
        let question = try phone.alert
        phone.model.send(.shareFailed)
        await phone.settle()
        #expect(try phone.alert.buttons.map(\.text) == ["OK"])
        try await phone.press("OK")
        #expect(try phone.alert == question)
    }

    @Test func aDoubleTapOpensOneDialog() async throws {
        let phone = await Phone()
        try await phone.press("Settings")
        phone.platform.isClear = false
        try await phone.press("Import", "Import")
        await phone.clearWindow()
        #expect(phone.platform.dialogs.count == 1)
    }
}
