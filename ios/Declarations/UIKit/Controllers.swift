import UniformTypeIdentifiers

@MainActor open class UIViewController {
    // swift-format-ignore: NeverUseImplicitlyUnwrappedOptionals
    public var view: UIView!
    public init() {}
    public var presentedViewController: UIViewController? { fatalError() }
    public var popoverPresentationController: UIPopoverPresentationController? { fatalError() }
    public func present(
        _ viewControllerToPresent: UIViewController, animated flag: Bool, completion: (() -> Void)? = nil
    ) {}
    public func dismiss(animated flag: Bool, completion: (() -> Void)? = nil) {}
}

public struct UIPopoverArrowDirection: OptionSet, Sendable {
    public let rawValue: UInt
    public init(rawValue: UInt) { fatalError() }
}

@MainActor public class UIPopoverPresentationController {
    public var sourceView: UIView?
    public var sourceRect: CGRect = .zero
    public var permittedArrowDirections: UIPopoverArrowDirection = []
}

public class UIActivity {
    public struct ActivityType: Hashable, Sendable {}
}

@MainActor public class UIActivityViewController: UIViewController {
    public typealias CompletionWithItemsHandler = (UIActivity.ActivityType?, Bool, [Any]?, (any Error)?) -> Void

    public init(activityItems: [Any], applicationActivities: [UIActivity]?) {}
    public var completionWithItemsHandler: CompletionWithItemsHandler?
}

@MainActor public protocol UIDocumentPickerDelegate: NSObjectProtocol {
    func documentPicker(_ controller: UIDocumentPickerViewController, didPickDocumentsAt urls: [URL])
}

@MainActor public class UIDocumentPickerViewController: UIViewController {
    public init(forExporting urls: [URL], asCopy: Bool) {}
    public init(forOpeningContentTypes contentTypes: [UTType], asCopy: Bool) {}
    public weak var delegate: (any UIDocumentPickerDelegate)?
}
