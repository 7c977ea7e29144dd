@_exported import Foundation

@MainActor public class UIApplication {
    public class var shared: UIApplication { fatalError() }
    public var isIdleTimerDisabled: Bool = false
    public var connectedScenes: Set<UIScene> { fatalError() }
}

@MainActor public class UIScene: NSObject {}

@MainActor public class UIWindowScene: UIScene {
    public var keyWindow: UIWindow? { fatalError() }
}

@MainActor public class UIView {
    public var bounds: CGRect = .zero
}

@MainActor public class UIWindow: UIView {
    public var rootViewController: UIViewController?
}

public enum UIUserInterfaceIdiom: Int, Sendable { case phone, pad }

@MainActor public class UIDevice {
    public class var current: UIDevice { fatalError() }
    public var userInterfaceIdiom: UIUserInterfaceIdiom { fatalError() }
}
