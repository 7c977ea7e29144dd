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
        phone.platform.isSliding = true
        try await phone.press(choice)
        try await phone.linger()
        #expect(phone.platform.dialog == nil)

        await phone.clearWindow()
        #expect(phone.platform.dialog != nil)
    }

    @Test func aNoticeWaitsForTheSystemsDialogToLeave() async throws {
        let phone = await Phone()
        try await phone.press("Easy", "Print", "Print")
        phone.model.dialogClosed(with: CocoaError(.fileWriteOutOfSpace))
        try await phone.linger()
        #expect(!phone.model.showsPrompt)

        _ = try phone.takeDialog()
        await phone.settle()
        #expect(try phone.alert.message.contains("could not"))
    }

    @Test func aNoticeTakesTheQuestionsPlaceAndGivesItBack() async throws {
        let phone = await Phone()
        try await phone.press("Settings", "Export")
        let question = try phone.alert
        phone.model.report(.couldNotShare)
        await phone.settle()
        #expect(try phone.alert.buttons.map(\.text) == ["OK"])
        try await phone.press("OK")
        #expect(try phone.alert == question)
    }

    @Test func aDoubleTapOpensOneDialog() async throws {
        let phone = await Phone()
        try await phone.press("Settings")
        phone.platform.isSliding = true
        try await phone.press("Import", "Import")
        await phone.clearWindow()
        _ = try phone.takeDialog()
        try await phone.linger()
        #expect(phone.platform.dialog == nil)
    }
}
