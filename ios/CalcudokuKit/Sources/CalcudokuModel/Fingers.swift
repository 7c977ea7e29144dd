import CalcudokuCore
import Foundation

/// Turns the fingers on the board into the core's actions: a touch for one, and a pinch for two.
/// Points are in shares of the board's width, from its top left.
public struct Fingers: Sendable {
    private var last: [CGPoint] = []
    /// Once a second finger has come, neither is a tap, however it ends.
    private var hasPinched: Bool = false

    public init() {}

    /// The action for a move, if there is one. `points` has every finger that is down, in the order in which they came.
    public mutating func moved(to points: [CGPoint]) -> Action? {
        defer { last = points }
        if points.count == 1 && !hasPinched { return touch(.held, at: points[0]) }
        if points.count > 1 && !hasPinched {
            hasPinched = true
            return touch(.cancelled, at: points[0])
        }
        // When a finger comes or goes, the middle jumps though nothing has moved.
        guard points.count > 1, points.count == last.count, distance(last) > 0 else { return nil }
        let from = middle(last)
        let to = middle(points)
        return .pinch(
            factor: Float(distance(points) / distance(last)), fromX: Float(from.x), fromY: Float(from.y),
            toX: Float(to.x), toY: Float(to.y))
    }

    /// The action for the last finger going, if there is one. It was lifted, or the system took it over.
    public mutating func ended(_ phase: TouchPhase, at point: CGPoint) -> Action? {
        defer { self = Fingers() }
        return hasPinched ? nil : touch(phase, at: point)
    }

    private func touch(_ phase: TouchPhase, at point: CGPoint) -> Action {
        .touch(phase: phase, x: Float(point.x), y: Float(point.y))
    }

    private func middle(_ points: [CGPoint]) -> CGPoint {
        CGPoint(x: (points[0].x + points[1].x) / 2, y: (points[0].y + points[1].y) / 2)
    }

    private func distance(_ points: [CGPoint]) -> Double {
        hypot(Double(points[0].x - points[1].x), Double(points[0].y - points[1].y))
    }
}
