@_exported import Foundation

@MainActor public class UIApplication {
    public class var shared: UIApplication { fatalError() }
    public var isIdleTimerDisabled: Bool = false
    public var connectedScenes: Set<UIScene> { fatalError() }
}

@MainActor public class UIScene: NSObject {}

@MainActor public class UIWindowScene: UIScene {
    public var keyWindow: UIWindow? { fatalError() }
    public var windows: [UIWindow] { fatalError() }
}

public enum UIUserInterfaceStyle: Int, Sendable { case unspecified, light, dark }

@MainActor public class UIEvent: NSObject {}

@MainActor public class UITouch: NSObject {
    public func location(in view: UIView?) -> CGPoint { fatalError() }
}

@MainActor open class UIResponder {
    public init() {}
    open func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) {}
    open func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent?) {}
    open func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) {}
    open func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent?) {}
}

@MainActor open class UIView: UIResponder {
    public var bounds: CGRect = .zero
    public var isMultipleTouchEnabled: Bool = false
    public var overrideUserInterfaceStyle: UIUserInterfaceStyle = .unspecified
}

@MainActor public class UIWindow: UIView {
    public var rootViewController: UIViewController?
}

public enum UIUserInterfaceIdiom: Int, Sendable { case phone, pad }

@MainActor public class UIDevice {
    public class var current: UIDevice { fatalError() }
    public var userInterfaceIdiom: UIUserInterfaceIdiom { fatalError() }
}
