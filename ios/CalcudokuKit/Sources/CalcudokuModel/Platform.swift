import CalcudokuCore
import Foundation

/// What the model needs of UIKit and of Apple's Foundation.
@MainActor
public protocol Platform: AnyObject, Sendable {
    /// Whether the window is there, with nothing over it or still sliding off it.
    var isClear: Bool { get }

    /// Tells the model of a file that was picked, or of a failure.
    func present(_ dialog: SystemDialog, for model: GameModel)

    /// Has VoiceOver say the words, if it is on.
    func say(_ announcement: Announcement)

    /// Makes a file from outside the app readable, which may mean downloading it, and returns what `read` does.
    /// Empty if there is no access.
    nonisolated func withAccess(to url: URL, read: (URL) -> Data) -> Data

    nonisolated func isPicture(_ url: URL) -> Bool

    /// Decodes a picture file to the `Action.picture` that the request describes. `nil` if it is no picture.
    nonisolated func decode(picture file: Data, for request: PictureRequest) -> Action?
}

/// Words for VoiceOver.
public struct Announcement: Equatable, Sendable {
    public enum Priority: Sendable {
        /// It waits for what is being said, such as the control that has just taken the focus.
        case waits
        case usual
        /// Nothing may cut it off.
        case urgent
    }

    public let text: String
    public let priority: Priority
}

public enum SystemDialog: Equatable, Sendable {
    case shareText(String)
    case shareFile(URL)
    case save(URL)
    case print(PrintRequest)
    case pick(FileRequest)
    case picture(PictureRequest)
}

extension PrintRequest {
    /// In points.
    public var paperSize: CGSize {
        paper == "letter" ? CGSize(width: 612, height: 792) : CGSize(width: 595, height: 842)
    }
}
