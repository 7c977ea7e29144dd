import CalcudokuCore
import Foundation
import Testing

@testable import CalcudokuModel

@MainActor
struct BackupTests {
    private func backupOfOneWin() async throws -> Data {
        let phone = await Phone()
        try await phone.press("Calendar", "Easy", "Play today")
        try await phone.solve(0..<16)
        try await phone.press("Home", "Settings", "Export", "Save to a file")
        guard case .saveFile(let url) = try phone.takeDialog() else { throw Unexpected() }
        #expect(url.pathExtension == "json")
        return try Data(contentsOf: url)
    }

    @Test func aBackupMovesToAnotherPhoneThroughTheCloud() async throws {
        let phone = await Phone()
        let placeholder = try phone.put(try await backupOfOneWin(), at: "Drive/backup.json.icloud")
        try await phone.press("Settings", "Import")
        try await phone.pick(placeholder.deletingPathExtension())
        try await phone.press("OK")
        #expect(try await phone.gamesSolved() == "1")
    }

    @Test func aFileThatCannotBeReadIsToldFromOneThatIsNoBackup() async throws {
        let phone = await Phone()
        try await phone.press("Settings", "Import")
        try await phone.pick(phone.home.appendingPathComponent("missing"))
        let unread = try phone.alert.message
        #expect(unread.contains("could not be read"))

        try await phone.press("OK", "Import")
        try await phone.pick(try phone.put(Data("milk, eggs".utf8), at: "Drive/shopping.txt"))
        #expect(try phone.alert.message.contains("not a") && phone.alert.message != unread)
    }

    @Test func aBackupCanBeSharedOrLeftAlone() async throws {
        let phone = await Phone()
        try await phone.press("Settings", "Export")
        #expect(try phone.alert.buttons.map(\.text) == ["Save to a file", "Share", "Cancel"])
        try await phone.press("Cancel")
        #expect(phone.platform.dialog == nil && !phone.model.showsPrompt)

        try await phone.press("Export", "Share")
        guard case .shareFile(let url) = try phone.takeDialog() else { throw Unexpected() }
        #expect(try JSONSerialization.jsonObject(with: Data(contentsOf: url)) is [String: Any])
    }

    @Test(arguments: zip([CocoaError.Code.fileWriteOutOfSpace, .userCancelled], [true, false]))
    func aShareThatFailsSaysSoUnlessThePlayerCancelledIt(code: CocoaError.Code, isReported: Bool) async throws {
        let phone = await Phone()
        try await phone.press("Settings", "Export", "Share")
        _ = try phone.takeDialog()
        phone.model.dialogClosed(with: CocoaError(code))
        await phone.settle()
        #expect(phone.model.showsPrompt == isReported)
    }

    @Test func aBackupThatCannotBeWrittenSaysSo() async throws {
        let phone = await Phone()
        try FileManager.default.removeItem(at: phone.folders.outbox)
        try await phone.press("Settings", "Export", "Save to a file")
        #expect(phone.platform.dialog == nil)
        #expect(try phone.alert.message.contains("could not"))
    }

    @Test func aBackupFromAnotherAppStartsTheGameAndIsAddedOnlyWhenAskedFor() async throws {
        let phone = Phone(notYetOnScreen: ())
        let backup = try await backupOfOneWin()
        let copy = try phone.put(backup, at: "Inbox/backup.json")
        await phone.model.open(fileFromAnotherApp: copy)
        await phone.become(active: true)
        #expect(try phone.alert.title == "Add this backup?")
        #expect(!FileManager.default.fileExists(atPath: copy.path))
        try await phone.press("Cancel")
        #expect(try await phone.gamesSolved() == "0")

        await phone.model.open(fileFromAnotherApp: try phone.put(backup, at: "Inbox/backup.json"))
        await phone.settle()
        try await phone.press("Add it")
        #expect(try phone.alert.message.contains("1 result"))
        try await phone.press("OK")
        #expect(try await phone.gamesSolved() == "1")
    }
}
