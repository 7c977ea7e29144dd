import CalcudokuCore
import Foundation
import Observation

/// VoiceOver drops an announcement that comes while it answers a double tap, or moves to another control.
private let voiceOverAtRest: Duration = .milliseconds(450)

/// Sends actions to the core and holds what came back. It knows nothing of the game.
@MainActor @Observable
public final class GameModel {
    public private(set) var frame: Frame?
    public private(set) var timer: TimerText?
    public private(set) var haptic: Cue?
    /// The id of the control that VoiceOver was last sent to on this page.
    public private(set) var focus: Cue?
    /// Those that are under way.
    public private(set) var motions: [PlayingMotion] = []
    public private(set) var presented: Presentation = Presentation()
    private var filesOnTheirWay: Int = 0

    /// The latest, which may not have been said yet.
    @ObservationIgnored private(set) var announcement: Announcement?
    @ObservationIgnored private var nextAnnouncement: Task<Void, Never>?
    /// Slow work is under way, and a tick will bring its result.
    @ObservationIgnored private(set) var isWorking: Bool = false
    @ObservationIgnored private var nextTick: Task<Void, Never>?
    @ObservationIgnored private var isWatchingWindow: Bool = false
    private let platform: any Platform
    private let folders: Folders
    private let connection: Connection

    init(platform: any Platform, folders: Folders, open: @escaping @Sendable () -> any GameProtocol) {
        self.platform = platform
        self.folders = folders
        connection = Connection(open: open)
    }

    /// On the game in Application Support, which the system backs up.
    public static func stored(on platform: any Platform) -> GameModel {
        GameModel(platform: platform, folders: Folders()) {
            let support = FileManager.default.urls(for: .applicationSupportDirectory, in: .userDomainMask).first
            let folder = (support ?? URL(fileURLWithPath: NSHomeDirectory())).appendingPathComponent("save")
            return Game.open(directory: folder.path)
        }
    }

    /// A file or a picture is being fetched, which takes a while if it is in iCloud.
    public var isFetching: Bool { filesOnTheirWay > 0 }

    public func send(_ action: Action) {
        connection.send(action) { [weak self] update in self?.receive(update) }
    }

    public func press(_ control: Control) {
        send(.press(id: control.id))
    }

    /// The app may be suspended at any time after it stops being active, so that call returns only once all is saved.
    public func adapt(to surroundings: Surroundings) {
        send(.adapt(surroundings: surroundings))
        if !surroundings.active { connection.finish() }
    }

    /// `firstWeekday` is a calendar's, which counts from 1 for Sunday.
    public func localize(to languages: [String], firstWeekday: Int) {
        send(.localize(languages: languages, firstWeekday: Int32((firstWeekday + 5) % 7 + 1)))
    }

    /// Returns whether the top page takes the key. All others are left to the system.
    public func take(_ stroke: KeyStroke) -> Bool {
        guard frame?.sheet == nil, frame?.pages.last?.keys.contains(stroke) == true else { return false }
        send(.key(stroke: stroke))
        return true
    }

    /// The file is read off the main thread, since it may have to come from a cloud drive.
    public func read(fileAt url: URL, for request: FileRequest) async {
        let bytes = await fetch { [platform] in
            platform.withAccess(to: url) { FileExchange.read($0, upTo: Int(request.mostBytes)) }
        }
        send(.picked(purpose: request.purpose, bytes: bytes))
    }

    /// `file` gives no bytes if they cannot be fetched. The core tells the player of that, or of a file that is no picture.
    public func read(picture file: @escaping @Sendable () async -> Data) async {
        let action = await fetch { [platform] () -> Action in
            let bytes = await file()
            if bytes.isEmpty { return .picked(purpose: fileFromAnotherApp().purpose, bytes: bytes) }
            let undecoded = Action.picture(width: 0, height: 0, greys: Data())
            // ImageIO would fill in the missing part.
            guard let whole = wholePictureFile(file: bytes) else { return undecoded }
            return platform.decode(picture: whole, for: pictureFromAnotherApp()) ?? undecoded
        }
        send(action)
    }

    /// For when the share sheet or the print dialog has closed.
    public func dialogClosed(with error: (any Error)?) {
        // Some apps on the share sheet report the player's own Cancel as an error.
        guard let error, (error as? CocoaError)?.code != .userCancelled else { return }
        send(.shareFailed)
    }

    public func open(fileFromAnotherApp url: URL) async {
        if platform.isPicture(url) {
            await read(picture: { [platform, inbox = folders.inbox] in
                // Before it is decoded, which takes a while. What is mapped stays readable.
                defer { FileExchange.remove(url, ifIn: inbox) }
                return platform.withAccess(to: url) { (try? Data(contentsOf: $0, options: .mappedIfSafe)) ?? Data() }
            })
        } else {
            await read(fileAt: url, for: fileFromAnotherApp())
            FileExchange.remove(url, ifIn: folders.inbox)
        }
    }

    public func paste(_ texts: [String]) {
        send(.load(text: texts.first ?? ""))
    }

    func settle() async {
        await connection.settle()
    }

    /// Runs the work off the main thread.
    private func fetch<Fetched: Sendable>(_ work: @escaping @Sendable () async -> Fetched) async -> Fetched {
        filesOnTheirWay += 1
        defer { filesOnTheirWay -= 1 }
        return await Task.detached(operation: work).value
    }

    private func receive(_ update: Update) {
        let newFocus = update.focus ?? mainButtonOfNewPanel(in: update.frame)?.id
        if let next = update.frame {
            if next.pages.last?.id != frame?.pages.last?.id { focus = nil }
            presented.follow(from: frame, to: next)
            frame = next
        }
        if let text = update.announcement {
            let calm: Announcement.Priority = newFocus == nil ? .usual : .waits
            announce(Announcement(text: text, priority: update.urgent ? .urgent : calm))
        }
        if let name = update.haptic { haptic = Cue(text: name) }
        if let id = newFocus { focus = Cue(text: id) }
        for motion in update.motions { play(motion) }
        handOver(update)
        raiseWhenClear()
        if timer != update.timer { timer = update.timer }
        isWorking = update.working
        nextTick?.cancel()
        nextTick = update.tickAfterMs.map { delay in
            Task { [weak self] in
                try? await Task.sleep(for: .milliseconds(delay))
                if !Task.isCancelled { self?.send(.tick) }
            }
        }
    }

    /// A panel takes the place of the button that opened it, from which VoiceOver would fall to the top of the page.
    private func mainButtonOfNewPanel(in next: Frame?) -> Control? {
        guard let page = next?.pages.last else { return nil }
        let before = frame?.pages.last
        if before?.id == page.id && before?.stage?.panel != nil { return nil }
        return page.stage?.panel?.buttons.last
    }

    /// Newer words take the place of any that are still waiting.
    private func announce(_ words: Announcement) {
        announcement = words
        nextAnnouncement?.cancel()
        nextAnnouncement = Task { [platform] in
            try? await Task.sleep(for: voiceOverAtRest)
            if !Task.isCancelled { platform.say(words) }
        }
    }

    private func play(_ motion: Motion) {
        let playing = PlayingMotion(motion: motion)
        Task { [weak self] in
            try? await Task.sleep(for: .milliseconds(motion.delayMs))
            self?.motions.append(playing)
            try? await Task.sleep(for: .milliseconds(motion.durationMs))
            self?.motions.removeAll { $0.id == playing.id }
        }
    }

    private func handOver(_ update: Update) {
        if let file = update.share { offer(file, to: SystemDialog.shareFile) }
        if let file = update.saveFile { offer(file, to: SystemDialog.save) }
        if let text = update.shareText { presented.ask(for: .shareText(text)) }
        if let request = update.print { presented.ask(for: .print(request)) }
        if let request = update.pickFile { presented.ask(for: .pick(request)) }
        if let request = update.pickPicture { presented.ask(for: .picture(request)) }
    }

    private func offer(_ file: SharedFile, to dialog: (URL) -> SystemDialog) {
        guard let url = FileExchange.write(file, in: folders.outbox) else { return send(.shareFailed) }
        presented.ask(for: dialog(url))
    }

    /// It polls, because nothing says when an alert, a menu or a dialog has gone. It pauses even when the window is
    /// clear, so that SwiftUI sees one alert close before the next opens.
    private func raiseWhenClear() {
        guard presented.isWaiting, !isWatchingWindow else { return }
        isWatchingWindow = true
        Task { [weak self] in
            try? await Task.sleep(for: .milliseconds(50))
            guard let self else { return }
            isWatchingWindow = false
            if platform.isClear, let dialog = presented.raiseNext() { platform.present(dialog, for: self) }
            raiseWhenClear()
        }
    }
}

/// What SwiftUI binds to. It closes a page, a sheet or an alert at once, and the core hears of it afterwards.
extension GameModel {
    /// The ids of the pages above Home.
    public var path: [String] {
        get { presented.path }
        set {
            guard let closed = presented.path.dropFirst(newValue.count).first else { return }
            presented.path = newValue
            send(.back(page: closed))
        }
    }

    public var showsSheet: Bool {
        get { presented.raised == .sheet }
        set {
            guard showsSheet, !newValue, let sheet = presented.sheet else { return }
            presented.closeRaised()
            send(.back(page: sheet.id))
        }
    }

    /// An alert closes only by a button, whose press tells the core.
    public var showsPrompt: Bool {
        get { presented.raised != nil && !showsSheet }
        set { if showsPrompt, !newValue { presented.closeRaised() } }
    }
}

/// Something to do once. It has an identity, since the same buzz twice is two buzzes.
public struct Cue: Equatable, Sendable {
    public let text: String
    private let identity: UUID = UUID()

    init(text: String) {
        self.text = text
    }
}

public struct PlayingMotion: Sendable {
    public let id: UUID = UUID()
    public let motion: Motion
}
