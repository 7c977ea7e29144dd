import CalcudokuCore
import Foundation
import Testing

@testable import CalcudokuModel

@MainActor
struct NavigationTests {
    @Test func goingBackIsImmediateAndThePageCanStillBeDrawnAsItLeaves() async throws {
        let phone = await Phone()
        try await phone.press("Easy", "How to play")
        phone.model.path.removeLast()
        #expect(phone.model.path == ["play"])
        await phone.model.settle()
        #expect(try phone.page.id == "play")
        #expect(phone.model.presented.pages["help"]?.bar.title == "How to play")
    }

    @Test func aFrameAlreadyOnItsWayDoesNotReopenAClosedPage() async throws {
        let phone = await Phone()
        try await phone.press("Learn")
        var presented = phone.model.presented
        presented.path = []
        presented.follow(from: phone.model.frame, to: try #require(phone.model.frame))
        #expect(presented.path.isEmpty)
    }

    @Test func abandoningAGameIsADestructiveChoiceWithAWayOut() async throws {
        let phone = await Phone()
        try await phone.press("Easy")
        try await phone.solve(0..<1)
        let before = try phone.digits
        try await phone.press("New puzzle")
        #expect(try phone.alert.buttons.filter { $0.emphasis == .destructive }.map(\.text) == ["New puzzle"])
        try await phone.press(try #require(try phone.alert.wayOut).spoken)
        #expect(try phone.digits == before && !phone.model.showsPrompt)
    }

    @Test func swipingTheSheetAwayKeepsTheGame() async throws {
        let phone = await Phone()
        try await phone.press("Easy")
        try await phone.solve(0..<1)
        let before = try phone.digits
        try await phone.press("Tools")
        #expect(phone.model.showsSheet)
        phone.model.showsSheet = false
        await phone.model.settle()
        #expect(try phone.digits == before && phone.model.frame?.sheet == nil)
    }

    @Test func aDamagedSaveRaisesOneAlert() async throws {
        let phone = await Phone()
        try await phone.press("Easy")
        try Data("junk".utf8).write(to: phone.folder.appendingPathComponent("results.jsonl"))
        await phone.relaunch()
        #expect(try phone.alert.message.contains("damaged"))
        try await phone.press("OK", "Notes")
        #expect(!phone.model.showsPrompt && phone.model.frame?.notice == nil)
    }

    @Test func thePrivacyStatementIsInTheApp() async throws {
        let phone = await Phone()
        try await phone.press("Settings", "About", "Privacy")
        #expect(try phone.page.bar.title.contains("Privacy") && !phone.page.blocks.isEmpty)
    }
}
