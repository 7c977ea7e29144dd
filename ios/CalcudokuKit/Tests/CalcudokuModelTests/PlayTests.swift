import CalcudokuCore
import Foundation
import Testing

@testable import CalcudokuModel

@MainActor
struct PlayTests {
    @Test(arguments: zip(["Easy", "Medium", "Hard", "Expert", "Master"], [16, 36, 49, 81, 64]))
    func aWholeGameIsPlayedWithARelaunchInTheMiddle(level: String, squares: Int) async throws {
        let phone = await Phone()
        try await phone.press(level)
        try await phone.solve(0..<squares / 2)
        try await phone.press("Undo")
        let before = try phone.digits

        await phone.relaunch()
        #expect(phone.model.path == ["play"])
        #expect(try phone.digits == before)
        try await phone.press("Redo")
        try await phone.solve(squares / 2..<squares)
        #expect(phone.model.path == ["win"])
        #expect(phone.winHeadline == "Your first \(level)")
        #expect(phone.model.announcement?.text.hasPrefix("Solved in") == true)
        #expect(phone.model.announcement?.priority == .urgent)
    }

    @Test func aMotionComesAndGoesAndNoneIsPlayedForSomeoneWhoAsksForLess() async throws {
        let phone = await Phone()
        try await phone.press("Easy")
        var seen = false
        // Each is brief, so a busy machine may miss one.
        for digit in 0..<200 where !seen {
            try await phone.tap(square: 0)
            try await phone.press("Enter \(digit % 4 + 1)")
            try await Task.sleep(for: .milliseconds(20))
            seen = !phone.model.motions.isEmpty
        }
        #expect(seen)
        while !phone.model.motions.isEmpty { try await Task.sleep(for: .milliseconds(20)) }

        phone.model.adapt(to: Surroundings(width: 393, height: 759, reducesMotion: true))
        try await phone.press("Undo")
        try await Task.sleep(for: .milliseconds(50))
        #expect(phone.model.motions.isEmpty)
    }

    @Test func aGuessIsTriedFromACheckpointWithAHeldKeyForANote() async throws {
        let phone = await Phone()
        try await phone.press("Medium", "Tools", "Set checkpoint")
        try await phone.solve(0..<2)
        try await phone.tap(square: 35)
        phone.model.press(try #require(try phone.page.stage?.pad[2].hold))
        await phone.settle()
        #expect(try phone.squares[35].control.spoken.hasPrefix("Note 3."))
        await phone.relaunch()
        try await phone.press("Go back")
        #expect(try phone.squares.allSatisfy { $0.control.spoken.hasPrefix("Empty.") })
    }

    @Test func aCustomPuzzleIsChosenAndPlayed() async throws {
        let phone = await Phone()
        try await phone.press("Custom", "3 by 3", "Multiply", "Divide", "Play")
        try await phone.solve(0..<9)
        #expect(phone.winHeadline == "Your first Easy 3×3")
    }

    @Test func hintsAloneFinishAGameAndEachStageIsAnnounced() async throws {
        let phone = await Phone()
        try await phone.press("Medium", "Hint")
        #expect(try phone.model.announcement?.text == phone.page.stage?.spokenLine)
        #expect(try phone.page.stage?.pad.count == 6)
        while phone.model.path == ["play"] {
            try await phone.goOnWithHint()
            if let panel = try phone.page.stage?.panel { #expect(phone.model.announcement?.text == panel.spoken) }
        }
        #expect(phone.winHeadline == "Medium, with help")
    }

    @Test func aHintLeadsToItsLessonAndBack() async throws {
        let phone = await Phone()
        try await phone.press("Medium")
        while try phone.page.stage?.panel?.buttons.contains(where: { $0.spoken == "Lesson" }) != true {
            try await phone.goOnWithHint()
        }
        let hint = try phone.page.stage?.panel
        try await phone.press("Lesson", "Practise")
        #expect(["practice", "quiz"].contains { phone.model.path == ["play", "lesson", $0] })
        phone.model.path = ["play"]
        await phone.settle()
        #expect(try phone.page.stage?.panel == hint)
    }

    @Test func aWinIsReviewed() async throws {
        let phone = await Phone()
        try await phone.press("Easy")
        while try phone.page.id != "win" {
            try await phone.goOnWithHint()
        }
        try await phone.press("Review", "The whole game")
        #expect(phone.model.path == ["win", "review", "moment"])
        #expect(try phone.page.stage?.panel?.body.hasPrefix("A hint led you to this square.") == true)
    }

    @Test func aMistakeIsShownAndFixed() async throws {
        let phone = await Phone()
        phone.model.paste(["4:a_7a__a_aaba,d2s2m8m3d2a6a4s1"])
        await phone.settle()
        try await phone.tap(square: 5)
        try await phone.press("Enter 1", "Hint", "Show me")
        #expect(try phone.page.stage?.panel?.title.hasPrefix("A mistake") == true)
        try await phone.press("Fix it")
        #expect(try phone.digits == "0000000000000000")
    }

    @Test func voiceOverEntersADigitAtTheSquareAndIsSentBackToIt() async throws {
        let phone = await Phone()
        phone.model.adapt(to: Surroundings(screenReader: true))
        try await phone.press("Easy")
        let square = try phone.squares[5].control
        phone.model.press(square)
        await phone.model.settle()
        #expect(try phone.model.focus?.value == phone.control("Enter 1").id)
        try await phone.press("Enter 3")
        #expect(phone.model.focus?.value == square.id && phone.model.haptic?.value == .entry)
        #expect(try phone.digits == "0000030000000000")
    }

    @Test func aBurstOfTapsKeepsItsOrder() async throws {
        let phone = await Phone()
        try await phone.press("Medium")
        try await phone.tap(square: 0)
        for control in try ["Notes", "Enter 2", "Enter 5", "Undo"].map(phone.control) { phone.model.press(control) }
        await phone.model.settle()
        #expect(try phone.squares[0].control.spoken.hasPrefix("Note 2. Row 1, column 1."))
    }

    @Test func aKeyboardPlaysAndOtherKeysAreLeftAlone() async throws {
        let phone = await Phone()
        let type = { (key: Key) in phone.model.take(KeyStroke(key: key, command: false, shift: false)) }
        #expect(!type(.down))
        try await phone.press("Easy")
        let keys: [Key] = [.down, .right, .character(text: "3"), .character(text: "q")]
        #expect(keys.map(type) == [true, true, true, false])
        await phone.model.settle()
        #expect(try phone.digits == "0300000000000000")
    }

    @Test(.timeLimit(.minutes(1))) func theTimerTicksByItself() async throws {
        let phone = await Phone()
        try await phone.press("Easy")
        let start = try #require(phone.model.timer).text
        while phone.model.timer?.text == start { try await Task.sleep(for: .milliseconds(50)) }
        #expect(try #require(phone.model.timer).text > start)
    }

    @Test func goingInactiveStopsTheTimerAndSavesBeforeItReturns() async throws {
        let clock = ManualClock(unixMs: 1_800_000_000_000)
        let phone = await Phone(clock: clock)
        try await phone.press("Easy")
        clock.advance(ms: 5000)
        phone.model.adapt(to: Surroundings(active: false))
        let reopened = Game.openSeeded(directory: phone.folder.path, seed: 1, clock: clock)
        #expect(reopened.send(action: .tick).timer?.text == "0:05")

        clock.advance(ms: 60000)
        await phone.become(active: true)
        #expect(phone.model.timer?.text == "0:05")
    }

    @Test func thePlainFunctionsAndTheirErrorCrossOver() throws {
        let puzzle = try generatePuzzle(level: .medium)
        #expect(try checkGrid(text: puzzle.code, grid: puzzle.solution).solved)
        #expect(try parsePuzzle(text: puzzle.code).size == 6)
        #expect(throws: PuzzleError.NotAPuzzle(reason: "grids go from 3×3 to 9×9, and this one is 12×12")) {
            try parsePuzzle(text: "12:a,a1")
        }
    }
}
