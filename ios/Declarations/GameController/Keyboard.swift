import Foundation

public class GCKeyboard: NSObject {
    public class var coalesced: GCKeyboard? { fatalError() }
}

// swift-format-ignore: AlwaysUseLowerCamelCase
extension NSNotification.Name {
    public static var GCKeyboardDidConnect: NSNotification.Name { fatalError() }
    public static var GCKeyboardDidDisconnect: NSNotification.Name { fatalError() }
}
