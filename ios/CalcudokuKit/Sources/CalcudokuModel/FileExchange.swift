import CalcudokuCore
import Foundation

/// The files that go to the system's dialogs, and come from them or from another app.
enum FileExchange {
    /// Writes a file to the disk, from where the dialogs take its name and type. Returns `nil` if that fails.
    static func write(_ file: SharedFile, in folder: URL) -> URL? {
        let url = folder.appendingPathComponent(file.name)
        do {
            try file.bytes.write(to: url)
            return url
        } catch {
            return nil
        }
    }

    /// The start of a file, or `nil` if it cannot be read.
    static func read(_ url: URL, upTo mostBytes: Int) -> Data? {
        do {
            let file = try FileHandle(forReadingFrom: url)
            defer { try? file.close() }
            return try file.read(upToCount: mostBytes) ?? Data()
        } catch {
            return nil
        }
    }

    /// Deletes a file if it is in the folder. A file anywhere else is the player's own, and stays.
    static func remove(_ url: URL, ifIn folder: URL) {
        let parent = url.deletingLastPathComponent().resolvingSymlinksInPath()
        if parent.path == folder.resolvingSymlinksInPath().path { try? FileManager.default.removeItem(at: url) }
    }
}

/// Where files wait on their way into and out of the app.
struct Folders {
    /// The folder for files on their way to a dialog.
    var outbox: URL = FileManager.default.temporaryDirectory
    /// The system copies a file from another app here, and never removes it.
    var inbox: URL = URL(fileURLWithPath: NSHomeDirectory()).appendingPathComponent("Documents/Inbox")
}
