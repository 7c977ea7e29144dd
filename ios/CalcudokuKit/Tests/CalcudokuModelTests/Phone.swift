import CalcudokuCore
import Foundation
import Testing

@testable import CalcudokuModel

struct Unexpected: Error {}

/// The real model on the real Rust library, in a folder of its own.
@MainActor
final class Phone {
    let home = FileManager.default.temporaryDirectory.appendingPathComponent(UUID().uuidString)
    let platform = StandInPlatform()
    let folder: URL
    let folders: Folders
    /// The clock that the test moves, or `nil` for the real one.
    let clock: ManualClock?
    private(set) var game: Game
    private(set) var model: GameModel
    /// Turned off to look at the app in the middle of slow work.
    var waitsForWork: Bool = true

    init(notYetOnScreen: Void, clock: ManualClock? = nil) {
        self.clock = clock
        folder = home.appendingPathComponent("save")
        folders = Folders(outbox: home.appendingPathComponent("tmp"), inbox: home.appendingPathComponent("Inbox"))
        try? FileManager.default.createDirectory(at: folders.outbox, withIntermediateDirectories: true)
        (game, model) = Self.open(folder, folders, platform, clock)
    }

    convenience init(clock: ManualClock? = nil) async {
        self.init(notYetOnScreen: (), clock: clock)
        await become(active: true)
    }

    deinit {
        try? FileManager.default.removeItem(at: home)
    }

    private static func open(
        _ folder: URL, _ folders: Folders, _ platform: StandInPlatform, _ clock: ManualClock?
    ) -> (Game, GameModel) {
        let game = Game.openSeeded(directory: folder.path, seed: 11, clock: clock)
        return (game, GameModel(platform: platform, folders: folders) { game })
    }

    /// The old model is dropped without a word, as when the process is killed.
    func relaunch() async {
        (game, model) = Self.open(folder, folders, platform, clock)
        await become(active: true)
    }

    func become(active: Bool) async {
        model.adapt(to: Surroundings(active: active, width: 393, height: 759))
        await settle()
    }

    /// Returns once the screen shows all that it can.
    func settle() async {
        // Twice, since an update may itself send a failure back.
        for _ in 0..<2 {
            while await isStillBusy() { try? await Task.sleep(for: .milliseconds(5)) }
        }
        while platform.isClear && model.presented.isWaiting { try? await Task.sleep(for: .milliseconds(5)) }
    }

    /// Whether more frames are to come: slow work is under way, or the solved board has not yet given way to the win.
    private func isStillBusy() async -> Bool {
        await model.settle()
        let isWorking = game.isWorking()
        // The update that ended the work may still be on its way.
        await model.settle()
        let page = model.frame?.pages.last
        let showsSolvedBoard = page?.stage?.line == "Solved" && page?.bar.menu != nil
        return waitsForWork && (isWorking || showsSolvedBoard)
    }

    /// Gives the model the chance to present something too soon.
    func linger() async throws {
        await settle()
        try await Task.sleep(for: .milliseconds(200))
    }

    func clearWindow() async {
        platform.isSliding = false
        await settle()
    }

    var page: Page {
        get throws { try #require(model.showsSheet ? model.presented.sheet : model.frame?.pages.last) }
    }

    var alert: Prompt {
        get throws { try #require(model.showsPrompt ? model.presented.prompt : nil, "no alert is up") }
    }

    /// Closes the system's dialog, and returns what it was.
    func takeDialog() throws -> SystemDialog {
        defer { platform.dialog = nil }
        return try #require(platform.dialog)
    }

    /// Presses with VoiceOver, waits until the answer is announced, and returns it if VoiceOver spoke it.
    func hear(pressing control: Control) async throws -> Announcement? {
        platform.doubleTap()
        model.press(control)
        await settle()
        let answer = try #require(model.announcement)
        while platform.posted.last != answer { try await Task.sleep(for: .milliseconds(10)) }
        return platform.heard.last
    }

    func pick(_ url: URL) async throws {
        guard case .pickFile(let request) = try takeDialog() else { throw Unexpected() }
        await model.open(fileAt: url, for: request)
        await settle()
    }

    func put(_ bytes: Data, at path: String) throws -> URL {
        let url = home.appendingPathComponent(path)
        try FileManager.default.createDirectory(at: url.deletingLastPathComponent(), withIntermediateDirectories: true)
        try bytes.write(to: url)
        return url
    }

    func control(_ label: String) throws -> Control {
        var controls = try page.controls
        controls += [model.frame?.progress?.cancel].compactMap { $0 }
        if model.showsPrompt { controls = try alert.buttons }
        let found = controls.first { $0.spoken == label } ?? controls.first { $0.spoken.hasPrefix(label) }
        return try #require(found, "no control says \(label)")
    }

    func press(_ labels: String...) async throws {
        for label in labels {
            model.press(try control(label))
            // As SwiftUI does for any button of an alert.
            model.showsPrompt = false
            await settle()
        }
    }

    /// A finger on the middle of the square, reported as the board's view reports it.
    func tap(square: Int) async throws {
        let area = try squares[square].area
        let side = try stage.boardArea.width
        let middle = CGPoint(x: Double((area.x + area.width / 2) / side), y: Double((area.y + area.height / 2) / side))
        move(fingers: [[middle]])
        await model.settle()
    }

    /// Each step has all the fingers that are down. After the last they are lifted.
    func move(fingers steps: [[CGPoint]], ending: TouchPhase = .lifted) {
        var fingers = Fingers()
        for points in steps {
            if let action = fingers.moved(to: points) { model.send(action) }
        }
        if let last = steps.last?.first, let action = fingers.ended(ending, at: last) { model.send(action) }
    }

    /// Opens a hint, or takes the open one further.
    func goOnWithHint() async throws {
        let stage = try stage
        model.press(try #require(stage.panel?.buttons.last ?? stage.tools.map(\.control).first { $0.icon == .hint }))
        await settle()
    }

    func solve(_ squares: Range<Int>) async throws {
        let code = try await puzzleCode()
        let answer = Array(try #require(try solvePuzzle(text: code).solution))
        for square in squares {
            try await tap(square: square)
            try await press("Enter \(answer[square])")
        }
    }
}
