public struct LocalizedStringKey: Equatable, ExpressibleByStringInterpolation {
    public init(stringLiteral value: String) {}
}

public struct Text: Equatable, Sendable {
    public init(
        _ key: LocalizedStringKey, tableName: String? = nil, bundle: Bundle? = nil, comment: StaticString? = nil
    ) {}
    @_disfavoredOverload public init<S: StringProtocol>(_ content: S) {}
    @_disfavoredOverload public init(_ attributedContent: AttributedString) {}

    public func font(_ font: Font?) -> Text { self }
    public func foregroundStyle<S: ShapeStyle>(_ style: S) -> Text { self }
    public func monospacedDigit() -> Text { self }
    public func accessibilityLabel(_ labelKey: LocalizedStringKey) -> Text { self }
    @_disfavoredOverload public func accessibilityLabel<S: StringProtocol>(_ label: S) -> Text { self }
}

extension Text: _PrimitiveView {}

extension AttributeScopes {
    public struct SwiftUIAttributes: AttributeScope {
        public let backgroundColor: BackgroundColorAttribute

        public enum BackgroundColorAttribute: AttributedStringKey {
            public typealias Value = Color
            public static var name: String { fatalError() }
        }
    }
}

extension AttributeDynamicLookup {
    public subscript<T: AttributedStringKey>(dynamicMember keyPath: KeyPath<AttributeScopes.SwiftUIAttributes, T>) -> T
    {
        fatalError()
    }
}

public struct Font: Hashable, Sendable {
    public enum TextStyle: Hashable, Sendable { case body }
    public enum Design: Hashable, Sendable { case `default` }

    public struct Weight: Hashable, Sendable {
        public static var regular: Weight { fatalError() }
        public static var medium: Weight { fatalError() }
    }

    public static var largeTitle: Font { fatalError() }
    public static var title: Font { fatalError() }
    public static var title3: Font { fatalError() }
    public static var headline: Font { fatalError() }
    public static var subheadline: Font { fatalError() }
    public static var footnote: Font { fatalError() }
    public static var caption: Font { fatalError() }

    public static func system(size: CGFloat, weight: Weight? = nil, design: Design? = nil) -> Font { fatalError() }
    @_disfavoredOverload public static func system(size: CGFloat, weight: Weight = .regular, design: Design = .default)
        -> Font
    { fatalError() }
    public static func custom(_ name: String, fixedSize: CGFloat) -> Font { fatalError() }
    public func bold() -> Font { self }
}

public enum TextAlignment: Hashable, Sendable { case leading, center, trailing }
public enum DynamicTypeSize: Comparable, Hashable, Sendable { case xxxLarge, accessibility1 }

extension View {
    nonisolated public func font(_ font: Font?) -> some View { self }
    nonisolated public func monospacedDigit() -> some View { self }
    nonisolated public func lineLimit(_ number: Int?) -> some View { self }
    nonisolated public func minimumScaleFactor(_ factor: CGFloat) -> some View { self }
    nonisolated public func multilineTextAlignment(_ alignment: TextAlignment) -> some View { self }
    nonisolated public func dynamicTypeSize(_ size: DynamicTypeSize) -> some View { self }
    nonisolated public func dynamicTypeSize<T: RangeExpression>(_ range: T) -> some View
    where T.Bound == DynamicTypeSize { self }
}
