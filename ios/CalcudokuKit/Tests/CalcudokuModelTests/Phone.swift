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
    private(set) var game: Game
    private(set) var model: GameModel
    /// Turned off to look at the app in the middle of slow work.
    var waitsForWork: Bool = true

    init(notYetOnScreen: Void) {
        folder = home.appendingPathComponent("save")
        folders = Folders(outbox: home.appendingPathComponent("tmp"), inbox: home.appendingPathComponent("Inbox"))
        try? FileManager.default.createDirectory(at: folders.outbox, withIntermediateDirectories: true)
        (game, model) = Self.open(folder, folders, platform)
    }

    convenience init() async {
        self.init(notYetOnScreen: ())
        await become(active: true)
    }

    deinit {
        try? FileManager.default.removeItem(at: home)
    }

    private static func open(_ folder: URL, _ folders: Folders, _ platform: StandInPlatform) -> (Game, GameModel) {
        let game = Game.openSeeded(directory: folder.path, seed: 11)
        return (game, GameModel(platform: platform, folders: folders) { game })
    }

    /// The old model is dropped without a word, as when the process is killed.
    func relaunch() async {
        (game, model) = Self.open(folder, folders, platform)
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
            await model.settle()
            while waitsForWork && (model.isWorking || showsSolvedBoard) { try? await Task.sleep(for: .milliseconds(5)) }
        }
        while platform.isClear && model.presented.isWaiting { try? await Task.sleep(for: .milliseconds(5)) }
    }

    /// It stays for a moment before the win page.
    private var showsSolvedBoard: Bool { model.frame?.pages.last?.id == "play" && game.facts().solved }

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
        guard case .pick(let request) = try takeDialog() else { throw Unexpected() }
        await model.read(fileAt: url, for: request)
        await settle()
    }

    func put(_ bytes: Data, at path: String) throws -> URL {
        let url = home.appendingPathComponent(path)
        try FileManager.default.createDirectory(at: url.deletingLastPathComponent(), withIntermediateDirectories: true)
        try bytes.write(to: url)
        return url
    }

    func control(_ label: String) throws -> Control {
        let page = try page
        var controls = page.buttons + page.bar.actions + (page.bar.menu?.items ?? [])
        controls += page.blocks.compactMap { $0.row?.control ?? $0.feature?.button }
        controls += page.blocks.compactMap { $0.row?.aside }
        controls += page.stage.map { ($0.ring + $0.tools + $0.pad).map(\.control) } ?? []
        controls += page.blocks.flatMap { $0.choices?.options ?? [] }
        controls += page.blocks.flatMap { $0.tiles?.tiles ?? [] }.map(\.control)
        controls += page.stage?.panel?.buttons ?? []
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
        let stage = try #require(try page.stage)
        let (area, side) = (stage.squares[square].area, stage.boardArea.width)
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
        let stage = try #require(try page.stage)
        model.press(try #require(stage.panel?.buttons.last ?? stage.tools.map(\.control).first { $0.icon == "hint" }))
        await settle()
    }

    func solve(_ squares: Range<Int>) async throws {
        let code = try #require(game.facts().code)
        let answer = Array(try #require(try solvePuzzle(text: code).solution))
        for square in squares {
            try await tap(square: square)
            try await press("Enter \(answer[square])")
        }
    }
}
