@propertyWrapper public struct FocusState<Value: Hashable> {
    public struct Binding {}

    public init() where Value == Bool {}
    public var wrappedValue: Value {
        get { fatalError() }
        nonmutating set {}
    }
    public var projectedValue: Binding { fatalError() }
}

public struct KeyEquivalent: Sendable {
    public var character: Character
    public static var upArrow: KeyEquivalent { fatalError() }
    public static var downArrow: KeyEquivalent { fatalError() }
    public static var leftArrow: KeyEquivalent { fatalError() }
    public static var rightArrow: KeyEquivalent { fatalError() }
    public static var deleteForward: KeyEquivalent { fatalError() }
}

public struct EventModifiers: OptionSet, Sendable {
    public let rawValue: Int
    public init(rawValue: Int) { fatalError() }
    public static var shift: EventModifiers { fatalError() }
    public static var command: EventModifiers { fatalError() }
}

public struct KeyPress: Sendable {
    public struct Phases: OptionSet, Sendable {
        public let rawValue: Int
        public init(rawValue: Int) { fatalError() }
        public static var down: Phases { fatalError() }
        public static var `repeat`: Phases { fatalError() }
    }

    public enum Result: Hashable, Sendable { case handled, ignored }

    public let key: KeyEquivalent
    public let characters: String
    public let modifiers: EventModifiers
}

extension View {
    nonisolated public func onTapGesture(count: Int = 1, perform action: @escaping () -> Void) -> some View { self }
    nonisolated public func onLongPressGesture(
        minimumDuration: Double = 0.5, maximumDistance: CGFloat = 10, perform action: @escaping () -> Void,
        onPressingChanged: ((Bool) -> Void)? = nil
    ) -> some View { self }
    nonisolated public func allowsHitTesting(_ enabled: Bool) -> some View { self }
    nonisolated public func contentShape<S: Shape>(_ shape: S, eoFill: Bool = false) -> some View { self }
    nonisolated public func focusable(_ isFocusable: Bool = true) -> some View { self }
    nonisolated public func focused(_ condition: FocusState<Bool>.Binding) -> some View { self }
    nonisolated public func focusEffectDisabled(_ disabled: Bool = true) -> some View { self }
    nonisolated public func onKeyPress(
        phases: KeyPress.Phases = [.down, .repeat], action: @escaping (KeyPress) -> KeyPress.Result
    ) -> some View { self }
}

public struct SensoryFeedback: Equatable, Sendable {
    public static var selection: SensoryFeedback { fatalError() }
    public static var success: SensoryFeedback { fatalError() }
    public static var error: SensoryFeedback { fatalError() }
}

extension View {
    nonisolated public func sensoryFeedback<T: Equatable>(trigger: T, _ feedback: @escaping (T, T) -> SensoryFeedback?)
        -> some View
    { self }
}
