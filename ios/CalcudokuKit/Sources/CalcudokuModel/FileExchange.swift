import CalcudokuCore
import Foundation

/// The files that go to the system's dialogs, and come from them or from another app.
enum FileExchange {
    /// The dialogs take a file's name and type from the disk, so the bytes are written there first.
    static func write(_ file: SharedFile, in folder: URL) -> URL? {
        let url = folder.appendingPathComponent(file.name)
        return (try? file.bytes.write(to: url)).map { url }
    }

    /// Empty when it cannot be read, which the core then tells the player.
    static func read(_ url: URL, upTo mostBytes: Int) -> Data {
        guard let file = try? FileHandle(forReadingFrom: url) else { return Data() }
        defer { try? file.close() }
        return (try? file.read(upToCount: mostBytes)) ?? Data()
    }

    /// A file anywhere else is the player's own, and stays.
    static func remove(_ url: URL, ifIn folder: URL) {
        let parent = url.deletingLastPathComponent().resolvingSymlinksInPath()
        if parent.path == folder.resolvingSymlinksInPath().path { try? FileManager.default.removeItem(at: url) }
    }
}

struct Folders {
    /// For files on their way to a dialog.
    var outbox: URL = FileManager.default.temporaryDirectory
    /// The system copies a file from another app here, and never removes it.
    var inbox: URL = URL(fileURLWithPath: NSHomeDirectory()).appendingPathComponent("Documents/Inbox")
}
