@MainActor public class UIPrintInfo {
    public init(dictionary: [AnyHashable: Any]?) {}
    public var jobName: String = ""
}

@MainActor public class UIPrintPaper {
    public class func bestPaper(forPageSize contentSize: CGSize, withPapersFrom paperList: [UIPrintPaper])
        -> UIPrintPaper
    {
        fatalError()
    }
}

@MainActor public protocol UIPrintInteractionControllerDelegate: NSObjectProtocol {
    func printInteractionController(
        _ printInteractionController: UIPrintInteractionController, choosePaper paperList: [UIPrintPaper]
    ) -> UIPrintPaper
}

@MainActor public class UIPrintInteractionController {
    public typealias CompletionHandler = (UIPrintInteractionController, Bool, (any Error)?) -> Void

    public class var shared: UIPrintInteractionController { fatalError() }
    public weak var delegate: (any UIPrintInteractionControllerDelegate)?
    public var printInfo: UIPrintInfo?
    public var printingItem: Any?
    public func present(animated: Bool, completionHandler completion: CompletionHandler? = nil) -> Bool { fatalError() }
    public func present(
        from rect: CGRect, in view: UIView, animated: Bool, completionHandler completion: CompletionHandler? = nil
    ) -> Bool { fatalError() }
}
